package load

import "path"

// CodeOf returns the code of a Parlor table's room.
func CodeOf(table Table) string { return path.Base(table.(*parlorTable).clients[0].link) }
