structure SMLofNJSusp =
struct
  type 'a susp = 'a Suspension.susp

  val delay = Suspension.delay
  val force = Suspension.force
end
