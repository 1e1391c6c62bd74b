functor MonoArrayFn (type elem) :> MONO_ARRAY where type elem = elem = MonoArray (type elem = elem)
