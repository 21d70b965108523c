package protocol

// Limits on what a client sends. A character is what a reader sees as one.
const (
	MaxMessageBytes = 16 << 10
	MaxJSONDepth    = 16
	MaxIDLength     = 64
	MaxNameLength   = 24
	MaxTitleLength  = 48
	MaxChatLength   = 500
)

// Rates: commands for each socket, chat for each player.
const (
	CommandsPerSecond = 30
	CommandBurst      = 120
	ChatsPerSecond    = 1
	ChatBurst         = 10
)

// How much a room remembers.
const (
	RememberedIDs     = 32
	RememberedPlayers = 256
	RememberedChats   = 50
)
