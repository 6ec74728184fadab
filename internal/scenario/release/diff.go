package release

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// differences says which fields below a path differ, each with both its values. The values come from Snapshots, which have no secrets.
func differences(path string, was, is any) []string {
	if reflect.DeepEqual(was, is) {
		return nil
	}
	before, after := parts(was), parts(is)
	if before == nil && was != nil || after == nil && is != nil || len(before)+len(after) == 0 {
		return []string{fmt.Sprintf("%s from %s to %s", path, show(was), show(is))}
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(keys)
	var found []string
	for _, key := range slices.Compact(keys) {
		found = append(found, differences(path+key, before[key], after[key])...)
	}
	return found
}

// parts splits a mapping or a list by how a path names each part. A condition goes by its type.
func parts(value any) map[string]any {
	split := map[string]any{}
	switch value := value.(type) {
	case map[string]any:
		for key, part := range value {
			split["."+key] = part
		}
	case []any:
		for i, part := range value {
			key := fmt.Sprintf("[%d]", i)
			if fields, _ := part.(map[string]any); fields["type"] != nil && fields["status"] != nil {
				key = fmt.Sprintf("[%v]", fields["type"])
			}
			split[key] = part
		}
	default:
		return nil
	}
	return split
}

func show(value any) string {
	switch value := value.(type) {
	case nil:
		return "unset"
	case string:
		return fmt.Sprintf("%.60q", value)
	}
	return fmt.Sprintf("%.60s", fmt.Sprint(value))
}
