package script

import (
	"context"
	"errors"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// luaStore is what nexus.store returns.
type luaStore struct {
	script *Script
	name   string
}

// updating names an update whose function is running.
type updating struct {
	call       any
	store, key string
}

// store is nexus.store.
func (s *Script) store(c *std.Call) (any, error) {
	st := luaStore{s, nameArg(c, 1, "a name")}
	if err := st.stores().CheckName(st.name); err != nil {
		return nil, c.Fail(err)
	}
	table := c.L.NewTable()
	for name, method := range map[string]std.Func{"get": st.get, "set": st.set, "update": st.update, "delete": st.delete, "keys": st.keys} {
		table.RawSetString(name, s.lib.Function(c.L, "store:"+name, func(c *std.Call) (any, error) {
			if c.L.Get(1) != table {
				return nil, c.Fail(errors.New("call it with a colon, not a dot"))
			}
			c.L.Remove(1)
			return method(c)
		}))
	}
	return table, nil
}

func nameArg(c *std.Call, n int, what string) string {
	name := c.Value(n)
	if !isName(name) {
		c.Want(n, what)
	}
	return value.Text(name)
}

func ttlArg(c *std.Call, n int) (time.Duration, error) {
	var options struct {
		TTL *time.Duration `key:"ttl"`
	}
	if c.Options(n, &options); options.TTL == nil {
		return 0, nil
	} else if *options.TTL <= 0 {
		return 0, c.Fail(errors.New("ttl: want more than zero, or none for a value that stays"))
	}
	return *options.TTL, nil
}

// stores must be called with the Lua lock.
func (st luaStore) stores() *runtime.Stores {
	if loading := st.script.loading; loading != nil {
		return loading.stores
	}
	return st.script.options.Stores
}

// keyToWrite refuses the key of an update that is under way in this call, which would then never succeed.
func (st luaStore) keyToWrite(c *std.Call) string {
	key := nameArg(c, 1, "a key")
	if st.script.updating[updating{vm.CallID(c.L), st.name, key}] {
		c.Check(1, errors.New("the function of an update cannot write its own key; return the new value"))
	}
	return key
}

// stored returns a value for Lua, in which nil is only for none.
func stored(c *std.Call, v any, found bool) lua.LValue {
	if found && v == nil {
		return c.Null
	}
	return c.ToLua(c.L, v)
}

func (st luaStore) get(c *std.Call) (any, error) {
	stores, key := st.stores(), nameArg(c, 1, "a key")
	var v any
	var found bool
	err := c.Wait(func(ctx context.Context) (err error) {
		v, found, err = stores.Get(ctx, st.name, key)
		return err
	})
	return stored(c, v, found), c.Fail(err)
}

func (st luaStore) set(c *std.Call) (any, error) {
	stores, key, v := st.stores(), st.keyToWrite(c), c.Value(2)
	if c.L.Get(2) == lua.LNil {
		c.Want(2, "a value (store:delete removes a key)")
	}
	ttl, err := ttlArg(c, 3)
	if err != nil {
		return nil, err
	}
	return nil, c.Fail(c.Wait(func(ctx context.Context) error { return stores.Set(ctx, st.name, key, v, ttl) }))
}

func (st luaStore) update(c *std.Call) (any, error) {
	stores, key, fn := st.stores(), st.keyToWrite(c), c.Func(2)
	ttl, err := ttlArg(c, 3)
	if err != nil {
		return nil, err
	}
	u := stores.Update(st.name, key, ttl)
	for {
		var old any
		var found bool
		if err := c.Wait(func(ctx context.Context) (err error) {
			old, found, err = u.Read(ctx)
			return err
		}); err != nil {
			return nil, c.Fail(err)
		}
		result, err := st.change(c, key, fn, stored(c, old, found))
		var v any
		if err == nil {
			v, err = c.ToGo(c.L, result)
			err = c.Fail(decode.In("what the function has returned", err))
		}
		if err != nil || result == lua.LNil {
			_ = c.Wait(u.Leave) // If that fails, its turn lapses.
			if _, placed := errors.AsType[*vm.Error](err); placed {
				vm.Rethrow(c.L, err)
			}
			return std.Results{stored(c, old, found), false}, err
		}
		var done bool
		if err := c.Wait(func(ctx context.Context) (err error) {
			done, err = u.Write(ctx, v)
			return err
		}); err != nil || done {
			return std.Results{result, true}, c.Fail(err)
		}
	}
}

// change calls the function of an update.
func (st luaStore) change(c *std.Call, key string, fn convert.Function, old lua.LValue) (lua.LValue, error) {
	id := updating{vm.CallID(c.L), st.name, key}
	st.script.updating[id] = true
	defer delete(st.script.updating, id)
	return c.Invoke(c.L, fn, old)
}

func (st luaStore) delete(c *std.Call) (any, error) {
	stores, key := st.stores(), st.keyToWrite(c)
	var existed bool
	err := c.Wait(func(ctx context.Context) (err error) {
		existed, err = stores.Delete(ctx, st.name, key)
		return err
	})
	return existed, c.Fail(err)
}

func (st luaStore) keys(c *std.Call) (any, error) {
	stores, prefix, texts := st.stores(), "", []any{}
	if c.L.Get(1) != lua.LNil {
		prefix = nameArg(c, 1, "a prefix")
	}
	err := c.Wait(func(ctx context.Context) error {
		keys, err := stores.Keys(ctx, st.name, prefix)
		for _, key := range keys {
			texts = append(texts, key.Text)
		}
		return err
	})
	return texts, c.Fail(err)
}
