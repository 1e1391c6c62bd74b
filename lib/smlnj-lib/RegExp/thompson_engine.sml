structure ThompsonEngine =
  RegExpEngineFn (val reportsGroups = false
                  val byLines = true
                  val prefersLastRule = false)
