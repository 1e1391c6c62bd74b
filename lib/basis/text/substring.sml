structure Substring : SUBSTRING =
struct
  open AnySubstring
  type char = char
  type string = char vector
  type substring = substring
end
