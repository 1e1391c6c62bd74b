(* Oppen's pretty-printing algorithm ("Prettyprinting", 1980). Commands wait in a queue until it is
   known whether what they govern fits on the line. *)
structure PPLayout =
struct
  datatype indent = Abs of int | Rel of int

  (* Which of a box's breaks start a line. A break is leftward if its line would be indented less
     than the present one. *)
  datatype policy = Never | Always | AllUnlessItFits | WhenFull | WhenFullOrLeftward

  datatype command =
      Text of unit -> unit
    | Blank of unit -> unit (* Spaces, or a change to the device. *)
    | Open of indent * policy
    | Close
    | Break of {nsp : int, offset : int}
    | Newline

  (* A box's extent is its width, and a break's the width up to the next break or its box's end.
     `start` is the width of all that came before. *)
  type entry = {command : command, width : int, start : int, extent : int option ref}

  type output = {space : int -> unit, newline : int -> unit}

  type layout =
    { output : output
    , lineWidth : int
    , maxIndent : int
    , queue : entry Queue.queue
    , total : int ref (* The width of all that has been queued. *)
    , unmeasured : entry list ref
    , boxes : (policy * int) list ref (* Those being written, each with its indentation. *)
    , column : int ref
    , indentation : int ref
    , isBlank : bool ref (* Whether the line has no text yet. *)
    }

  val unlimited = 1000000000

  fun startLine ({output, maxIndent, column, indentation, isBlank, ...} : layout, indent) =
    (isBlank := true;
     indentation := Int.min (indent, maxIndent);
     column := !indentation;
     #newline output (!column))

  fun innermost ({boxes, ...} : layout) =
    case !boxes of
      box :: _ => box
    | [] => (Never, 0)

  fun perform (layout as {output, lineWidth, boxes, column, indentation, ...} : layout,
               entry : entry) =
    let
      val (policy, indent) = innermost layout
      fun put write = (write (); column := !column + #width entry)
      fun fits () =
        case !(#extent entry) of
          SOME n => n <= lineWidth - !column
        | NONE => false
    in
      case #command entry of
        Text write => (put write; #isBlank layout := false)
      | Blank write => put write
      | Newline => startLine (layout, indent)
      | Close =>
          boxes :=
            (case !boxes of
               _ :: outer => outer
             | [] => [])
      | Open (how, own) =>
          (if !column > Int.max (#maxIndent layout, indent) andalso policy <> Never then
             startLine (layout, indent)
           else ();
           boxes :=
             (if own <> Always andalso fits () then Never else own,
              case how of
                Abs n => indent + n
              | Rel n => !column + n)
             :: !boxes)
      | Break {nsp, offset} =>
          let
            val breaks =
              case policy of
                Never => false
              | WhenFull => not (fits ())
              | WhenFullOrLeftward =>
                  not (!(#isBlank layout))
                  andalso (not (fits ()) orelse !indentation > indent + offset)
              | _ => true
          in
            if breaks then startLine (layout, indent + offset)
            else (#space output nsp; column := !column + nsp)
          end
    end

  (* Performs the commands whose extent is known, or is known to fill the line. *)
  fun advance (layout as {queue, total, lineWidth, column, ...} : layout) =
    case Queue.peek queue of
      SOME {extent, start, ...} =>
        if isSome (!extent) orelse !total - start >= lineWidth - !column then
          (perform (layout, Queue.dequeue queue); advance layout)
        else ()
    | NONE => ()

  fun enqueue ({queue, total, ...} : layout, command, width, extent) =
    case {command = command, width = width, start = !total, extent = ref extent} of
      entry => (Queue.enqueue (queue, entry); total := !total + width; entry)

  fun emit (layout, command, width) =
    (ignore (enqueue (layout, command, width, SOME width)); advance layout)

  (* Gives the latest unmeasured entry its extent, if it is of the wanted kind. *)
  fun measure ({unmeasured, total, ...} : layout, isWanted) =
    case !unmeasured of
      {command, start, extent, ...} :: earlier =>
        if isWanted command then (extent := SOME (!total - start); unmeasured := earlier) else ()
    | [] => ()

  fun isBreak (Break _) = true
    | isBreak _ = false

  fun openBox (layout as {unmeasured, ...} : layout, how, policy) =
    case enqueue (layout, Open (how, policy), 0, NONE) of
      entry => unmeasured := entry :: !unmeasured

  fun closeBox layout =
    (ignore (enqueue (layout, Close, 0, SOME 0));
     measure (layout, isBreak);
     measure (layout, not o isBreak))

  fun break (layout as {unmeasured, ...} : layout, spacing) =
    case enqueue (layout, Break spacing, #nsp spacing, NONE) of
      entry => (measure (layout, isBreak); unmeasured := entry :: !unmeasured)

  fun restart (layout as {total, unmeasured, boxes, column, indentation, ...} : layout) =
    (total := 0;
     unmeasured := [];
     boxes := [];
     column := 0;
     indentation := 0;
     #isBlank layout := true;
     openBox (layout, Rel 0, WhenFull))

  fun new (output, lineWidth, maxIndent) =
    let
      val layout : layout =
        {output = output,
         lineWidth = getOpt (lineWidth, unlimited),
         maxIndent = getOpt (maxIndent, getOpt (lineWidth, unlimited) - 1),
         queue = Queue.mkQueue (),
         total = ref 0,
         unmeasured = ref [],
         boxes = ref [],
         column = ref 0,
         indentation = ref 0,
         isBlank = ref true}
    in
      restart layout;
      layout
    end

  fun flush (layout as {queue, ...} : layout) =
    case Queue.next queue of
      SOME entry => (perform (layout, entry); flush layout)
    | NONE => restart layout
end
