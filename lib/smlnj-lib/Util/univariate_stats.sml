structure UnivariateStats :>
sig
  type light
  type heavy
  type 'a sample
  type 'a evaluation
  val lempty : light sample
  val hempty : unit -> heavy sample
  val ladd : real * light sample -> light sample
  val hadd : real * heavy sample -> heavy sample
  val evaluate : 'a sample -> 'a evaluation
  val N : 'a evaluation -> int
  val n : 'a evaluation -> real
  val mean : 'a evaluation -> real
  val variance : 'a evaluation -> real
  val standardDeviation : 'a evaluation -> real
  val skew : 'a evaluation -> real
  val kurtosis : 'a evaluation -> real
  val median : heavy evaluation -> real
  val averageDeviation : heavy evaluation -> real
end =
struct
  type light = unit
  type heavy = real list

  (* m2, m3 and m4 sum those powers of the distances from the mean. Updating them directly
     (Pébay, 2008) loses far less precision than summing powers of the points. *)
  type 'a sample = {points : 'a, count : int, mean : real, m2 : real, m3 : real, m4 : real}
  type 'a evaluation = 'a sample

  fun empty points = {points = points, count = 0, mean = 0.0, m2 = 0.0, m3 = 0.0, m4 = 0.0}

  fun add (x, points, {count, mean, m2, m3, m4, ...} : 'a sample) =
    let
      val n = real (count + 1)
      val shift = (x - mean) / n
      val term = (x - mean) * shift * (n - 1.0)
    in
      {points = points,
       count = count + 1,
       mean = mean + shift,
       m2 = m2 + term,
       m3 = m3 + shift * (term * (n - 2.0) - 3.0 * m2),
       m4 = m4 + shift * (shift * (term * (n * n - 3.0 * n + 3.0) + 6.0 * m2) - 4.0 * m3)}
    end

  val lempty = empty ()
  fun hempty () = empty []
  fun ladd (x, sample) = add (x, (), sample)
  fun hadd (x, sample : heavy sample) = add (x, x :: #points sample, sample)
  fun evaluate sample = sample

  fun N (e : 'a evaluation) = #count e
  fun n e = real (N e)
  val nan = 0.0 / 0.0
  fun mean (e : 'a evaluation) = if N e = 0 then nan else #mean e
  fun variance (e : 'a evaluation) = if N e = 0 then nan else #m2 e / (n e - 1.0)
  fun standardDeviation e = Math.sqrt (variance e)
  fun skew (e : 'a evaluation) = #m3 e / (n e * variance e * standardDeviation e)
  fun kurtosis (e : 'a evaluation) = #m4 e / (n e * variance e * variance e) - 3.0
  fun median (e : heavy evaluation) = RealOrderStats.median (Array.fromList (#points e))

  fun averageDeviation (e : heavy evaluation) =
    foldl (fn (x, sum) => sum + abs (x - mean e)) 0.0 (#points e) / n e
end
