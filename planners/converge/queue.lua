-- A priority queue. Items of one priority share a bucket, since a search meets few distinct priorities.

---@class converge.Queue
---@field private priorities number[] From the highest to the lowest.
---@field private buckets table<number, table>
local Queue = {}
Queue.__index = Queue

---@return converge.Queue
function Queue.new()
  return setmetatable({ priorities = {}, buckets = {} }, Queue)
end

---@param priority number
---@param item any
function Queue:push(priority, item)
  local bucket = self.buckets[priority]
  if not bucket then
    local priorities = self.priorities
    local at = #priorities
    while at > 0 and priorities[at] < priority do
      at = at - 1
    end
    table.insert(priorities, at + 1, priority)
    bucket = { first = 1, last = 0 }
    self.buckets[priority] = bucket
  end
  local last = bucket.last + 1
  bucket.last = last
  bucket[last] = item
end

---Removes the oldest item of the lowest priority.
---@return any item Nil if the queue is empty.
---@return number priority
function Queue:pop()
  local priorities = self.priorities
  local priority = priorities[#priorities]
  if not priority then
    return nil, math.huge
  end
  local bucket = self.buckets[priority]
  local first = bucket.first
  bucket.first = first + 1
  if first == bucket.last then
    self.buckets[priority] = nil
    table.remove(priorities)
  end
  return bucket[first], priority
end

return Queue
