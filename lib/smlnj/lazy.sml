structure Lazy = struct datatype susp = datatype Suspension.susp end
