-- | First-in, first-out queues.
module Hfl.Queue (Queue, emptyQueue, isEmptyQueue, pushBack, pushFront, popFront, queueToList) where

-- | The front, and the back in reverse.
data Queue a = Queue ![a] ![a]

emptyQueue :: Queue a
emptyQueue = Queue [] []

isEmptyQueue :: Queue a -> Bool
isEmptyQueue (Queue front back) = null front && null back

pushBack, pushFront :: a -> Queue a -> Queue a
pushBack x (Queue front back) = Queue front (x : back)
pushFront x (Queue front back) = Queue (x : front) back

popFront :: Queue a -> Maybe (a, Queue a)
popFront (Queue (x : front) back) = Just (x, Queue front back)
popFront (Queue [] []) = Nothing
popFront (Queue [] back) = popFront (Queue (reverse back) [])

queueToList :: Queue a -> [a]
queueToList (Queue front back) = front ++ reverse back
