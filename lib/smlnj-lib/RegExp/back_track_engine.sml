structure BackTrackEngine =
  RegExpEngineFn (val reportsGroups = true
                  val byLines = false
                  val prefersLastRule = true)
