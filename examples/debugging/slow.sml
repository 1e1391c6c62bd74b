fun isPrime (n, primes) =
  case primes of
    [] => true
  | p :: rest => p * p > n orelse n mod p <> 0 andalso isPrime (n, rest)

fun primesBelow limit =
  let
    fun from (n, found) =
      if n >= limit then found
      else if isPrime (n, found) then from (n + 1, found @ [n])
      else from (n + 1, found)
  in
    from (2, [])
  end

val () = print (Int.toString (length (primesBelow 300000)) ^ " primes\n")
