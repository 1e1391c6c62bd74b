structure DfaEngine =
  RegExpEngineFn (val reportsGroups = false
                  val byLines = false
                  val prefersLastRule = false)
