#pragma once

#include "CoreTypes.h"

// A packet is a run of messages, and a message is its type and a block. A record is an object's id and a block: a mask
// of properties, from the last to the first in groups of seven, and their values in that order.
namespace ZConstruct::Detail
{
/** Raise it with any change to what is sent. Close, and Hello as far as the version, must stay as they are. */
inline constexpr uint32 NetProtocolVersion = 1;

enum class EMessage : uint8
{
	// Both ways
	Close, // The kind of failure, and the reason.
	Call, // The actor's id, a reference to the target unless that is the actor, the function's index, the arguments.

	// To the server
	Hello, // The version, the schema's hash, the options and portal, the player's id.
	Loaded, // The number of the map.
	LevelShown, // A level's key, and whether the client shows it.
	Join, // A local player's index, options and id.
	Leave, // A local player's index.
	Ack, // The latest State, and a bit for each of the 64 before it.

	// To a client
	Schema, // Each class's name and hash, after a Hello with another hash.
	Travel, // The map's number, name and count of objects, whether it is seamless, the ids of the actors that go along.
	JoinRefused, // A local player's index, and the reason.
	Stream, // A sublevel's package, and whether the server shows it.
	OpenPlaced, // An id, flags, the hash of the class's name, a reference to the actor.
	OpenSpawned, // An id, flags, a controller's player index plus one, a reference to the class, the transform.
	Flags, // An actor's id and its new flags.
	AddNamed, // An actor's id, an id, the hash of the class's name, a reference to the subobject.
	AddMade, // An actor's id, an id, references to the subobject's class and outer.
	RemoveSubobject, // An actor's id and the subobject's.
	Update, // Records, sent reliably.
	State, // A sequence number and records, sent unreliably.
	CloseActor, // An id, and an ECloseReason.
	DestroyPlaced, // A level's key, and the actor's place in it.
	Count,
};

enum class ECloseReason : uint8
{
	Irrelevant,
	Destroyed,
	TornOff,
	Count,
};

/** What an actor is to one client. */
enum EChannelFlags : uint8
{
	CHANNEL_Owned = 1,
	CHANNEL_Autonomous = 2,
	CHANNEL_Count = 4,
};

// The bounds, which docs/networking.md states.
inline constexpr int32 MaxDatagramPayload = 1200;
inline constexpr int32 MaxCallSize = 64 * 1024;
inline constexpr int32 MaxClientPacketSize = MaxCallSize + 16;
inline constexpr int32 MaxUpdateSize = 1024 * 1024;
inline constexpr int32 MaxLoginTextSize = 4096;
inline constexpr int32 MaxPlayersOnConnection = 8;
inline constexpr int32 MaxShownLevels = 1024;
inline constexpr int64 MaxBacklog = 8 * 1024 * 1024;
inline constexpr int64 MaxClientValueMemory = 16 * 1024 * 1024;
inline constexpr int64 MaxNewNameBytesOfClient = 256 * 1024;
inline constexpr int64 MaxNewNameBytesOfAll = 32 * 1024 * 1024;
inline constexpr int32 MaxValueDepth = 32;
inline constexpr double MaxCallHoldSeconds = 5;
inline constexpr double RateBurstSeconds = 5;
}
