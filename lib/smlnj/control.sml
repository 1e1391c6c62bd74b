(* The settings of SML/NJ's top level. Interactive reads those that have an effect. *)
structure Control =
struct
  structure Print =
  struct
    val printDepth = ref 10
    val printLength = ref 16
    val stringDepth = ref 70
    val linewidth = ref 79
    val lineWidth = linewidth

    val out = ref {say = print, flush = Boot.flush}
    fun say text = #say (!out) text
    fun flush () = #flush (!out) ()

    val intinfDepth = ref 70
    val printLoop = ref true
    val printOpens = ref true
    val signatures = ref 2
  end

  structure MC =
  struct
    val bindNonExhaustiveError = ref false
    val bindNonExhaustiveWarn = ref true
    val matchNonExhaustiveError = ref false
    val matchNonExhaustiveWarn = ref true
    val matchRedundantError = ref false
    val matchRedundantWarn = ref true
  end

  structure Elab =
  struct
    val unusedWarn = ref false
    val valueRestrictionLocalWarn = ref false
    val valueRestrictionTopWarn = ref true
  end

  val lazysml = ref false
  val succML = ref false
  fun setSuccML isOn = succML := isOn
  val printWarnings = ref true

  val polyEqWarn = ref true
  val primaryPrompt = ref "- "
  val secondaryPrompt = ref "= "
  val trackExn = ref true
  val valueRestrictionLocalWarn = Elab.valueRestrictionLocalWarn
  val valueRestrictionTopWarn = Elab.valueRestrictionTopWarn
end
