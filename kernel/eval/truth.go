package eval

func truth(b bool) Truth {
	if b {
		return True
	}
	return False
}

func (t Truth) not() Truth { return -t }

// and does not evaluate rest if t settles the matter.
func (t Truth) and(rest func() Truth) Truth {
	if t == False {
		return False
	}
	return min(t, rest())
}

// or does not evaluate rest if t settles the matter.
func (t Truth) or(rest func() Truth) Truth {
	if t == True {
		return True
	}
	return max(t, rest())
}

// every is the conjunction of f over the items.
func every[T any](items []T, f func(T) Truth) Truth {
	result := True
	for _, item := range items {
		result = min(result, f(item))
		if result == False {
			break
		}
	}
	return result
}

// some is the disjunction of f over the items.
func some[T any](items []T, f func(T) Truth) Truth {
	return every(items, func(item T) Truth { return f(item).not() }).not()
}
