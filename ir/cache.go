package ir

import (
	"runtime"
	"sync"
	"weak"
)

// A cache gives one value for each key for as long as anything else holds that value, and then
// forgets both. A key must not lead to its value.
type cache[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]weak.Pointer[V]
}

// get calls build, which may use the cache, if the key has no value.
func (c *cache[K, V]) get(key K, build func() *V) *V {
	if v := c.lookUp(key); v != nil {
		return v
	}
	return c.insert(key, build())
}

func (c *cache[K, V]) lookUp(key K) *V {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.values[key].Value()
}

func (c *cache[K, V]) insert(key K, v *V) *V {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if earlier := c.values[key].Value(); earlier != nil {
		return earlier
	}
	if c.values == nil {
		c.values = map[K]weak.Pointer[V]{}
	}
	c.values[key] = weak.Make(v)
	runtime.AddCleanup(v, c.forget, key)
	return v
}

func (c *cache[K, V]) forget(key K) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.values[key].Value() == nil {
		delete(c.values, key)
	}
}
