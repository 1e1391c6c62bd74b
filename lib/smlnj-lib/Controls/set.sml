structure ControlSet :> CONTROL_SET =
struct
  type 'a control = 'a Controls.control
  type ('a, 'b) entry = {ctl : 'a control, info : 'b}
  type ('a, 'b) control_set = ('a, 'b) entry AtomTable.hash_table

  fun keyOf ctl = Atom.atom (Controls.name ctl)

  fun new () = AtomTable.mkTable (0, LibBase.NotFound)
  fun member (set, name) = AtomTable.inDomain set name
  fun find (set, name) = AtomTable.find set name
  fun insert (set, ctl, info) = AtomTable.insert set (keyOf ctl, {ctl = ctl, info = info})
  fun remove (set, name) = ignore (AtomTable.findAndRemove set name)
  fun infoOf (set : ('a, 'b) control_set) ctl = Option.map #info (find (set, keyOf ctl))
  val app = AtomTable.app

  fun listControls (set : ('a, 'b) control_set) =
    ListMergeSort.sort
      (fn (a, b) => Controls.compare (#ctl a, #ctl b) = GREATER)
      (AtomTable.listItems set)

  fun listControls' (set, level) =
    List.filter (fn {ctl, ...} => #obscurity (Controls.info ctl) < level) (listControls set)

  fun stringControls converter =
    AtomTable.map (fn {ctl, info} => {ctl = Controls.stringControl converter ctl, info = info})
end
