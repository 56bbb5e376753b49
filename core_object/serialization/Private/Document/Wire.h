#pragma once

#include "CoreMinimal.h"

#include <cstring>

// The binary form is JSON's data model with the member names moved into a table: see docs/formats.md. Objects are saved
// to it and loaded from it alone, and JSON is translated to and from it in one pass, with no knowledge of classes.

namespace ZConstruct::Detail::Saving
{
/** These numbers are stored in files. */
enum class EWireType : uint8
{
	Null = 0,
	Bool = 1,
	Int = 2,
	UInt = 3,
	Byte = 4,
	Float = 5,
	Double = 6,
	String = 7,
	Name = 8,
	Bytes = 9, // Hexadecimal text in JSON.
	Array = 10,
	Record = 11,
	Any = 12, // One of the other types, then its value.
};

inline constexpr uint8 Magic[] = {0x89, 'Z', 'P', 'K', '\r', '\n', 0x1A, '\n'};
inline constexpr int32 HeaderSize = 16;
inline constexpr int32 VersionOffset = 8;
inline constexpr int32 FlagsOffset = 10;
inline constexpr int32 SizeOffset = 12;
inline constexpr int32 TrailerSize = 8;

/** Set if each number has the type of the property that it came from, which JSON does not record. */
inline constexpr uint16 ExactTypesFlag = 1;

inline constexpr int32 MaxDepth = 256;
inline constexpr int32 MaxDocumentSize = INT32_MAX - 4096;
inline constexpr int32 MaxNameLength = 1024; // Names are never freed.
inline constexpr int32 MaxVarintSize = 10;

/** The members with a meaning of their own. */
namespace Keys
{
inline constexpr FStringView Version = "version";
inline constexpr FStringView Root = "root";
inline constexpr FStringView CustomVersions = "customVersions";
inline constexpr FStringView Objects = "objects";
inline constexpr FStringView Schema = "$schema";
inline constexpr FStringView Class = "$class";
inline constexpr FStringView Name = "$name";
inline constexpr FStringView Outer = "$outer";
inline constexpr FStringView Flags = "$flags";
inline constexpr FStringView Inners = "$objects";
inline constexpr FStringView Data = "$data";
inline constexpr FStringView References = "$refs";
inline constexpr FStringView Source = "source";
inline constexpr FStringView Namespace = "namespace";
inline constexpr FStringView Key = "key";
inline constexpr FStringView Invariant = "invariant";
inline constexpr FStringView Table = "table";
inline constexpr FStringView Generated = "generated";
inline constexpr FStringView Object = "object";
inline constexpr FStringView Function = "function";
}

/** The key of an object that has no name starts with this. */
inline constexpr TCHAR LabelPrefix = '#';

template <class T>
FORCEINLINE T LoadBytes(const void* From)
{
	T Value;
	std::memcpy(&Value, From, sizeof(T));
	return Value;
}

template <class T>
FORCEINLINE void StoreBytes(void* To, T Value)
{
	std::memcpy(To, &Value, sizeof(T));
}

constexpr uint64 ToZigZag(int64 Value)
{
	return static_cast<uint64>(Value) << 1 ^ static_cast<uint64>(Value >> 63);
}

constexpr int64 FromZigZag(uint64 Value)
{
	return static_cast<int64>(Value >> 1 ^ (0 - (Value & 1)));
}

// The lengths of real numbers' varints are close to random, so these work on eight bytes at once and do not branch.

inline constexpr uint64 ContinuationBits = 0x8080808080808080;

/** May read MaxVarintSize bytes, however short the number is. */
FORCEINLINE uint64 ReadVarint(const uint8*& At)
{
	uint64 Word = LoadBytes<uint64>(At);
	const uint64 Stops = ~Word & ContinuationBits;
	Word &= (Stops ^ (Stops - 1)) & ~ContinuationBits;
	Word = (Word & 0x007F007F007F007F) | (Word & 0x7F007F007F007F00) >> 1;
	Word = (Word & 0x00003FFF00003FFF) | (Word & 0x3FFF00003FFF0000) >> 2;
	Word = (Word & 0x000000000FFFFFFF) | (Word & 0x0FFFFFFF00000000) >> 4;
	if (LIKELY(Stops != 0))
	{
		At += __builtin_ctzll(Stops) / 8 + 1;
		return Word;
	}
	const uint64 bHasTenth = At[8] >> 7;
	Word |= static_cast<uint64>(At[8] & 0x7F) << 56 | (At[9] & bHasTenth) << 63;
	At += 9 + bHasTenth;
	return Word;
}

/** For field numbers, lengths and counts, which nearly always fit one byte. */
FORCEINLINE uint64 ReadShortVarint(const uint8*& At)
{
	return LIKELY(*At < 0x80) ? *At++ : ReadVarint(At);
}

/** May write MaxVarintSize bytes, however short the number is. */
FORCEINLINE uint8* WriteVarint(uint8* At, uint64 Value)
{
	uint64 Word = (Value & 0x000000000FFFFFFF) | (Value & 0x00FFFFFFF0000000) << 4;
	Word = (Word & 0x00003FFF00003FFF) | (Word & 0x0FFFC0000FFFC000) << 2;
	Word = (Word & 0x007F007F007F007F) | (Word & 0x3F803F803F803F80) << 1;
	if (LIKELY(Value >> 56 == 0))
	{
		const int32 Last = (63 - __builtin_clzll(Word | 1)) / 8;
		StoreBytes(At, Word | (ContinuationBits & ((1ull << Last * 8) - 1)));
		return At + Last + 1;
	}
	StoreBytes(At, Word | ContinuationBits);
	At[8] = static_cast<uint8>(Value >> 56);
	At[9] = 1;
	return At + 9 + (Value >> 63);
}

FORCEINLINE uint8* WriteShortVarint(uint8* At, uint64 Value)
{
	*At = static_cast<uint8>(Value);
	return LIKELY(Value < 0x80) ? At + 1 : WriteVarint(At, Value);
}

/** A key for maps in which case matters. Someone else owns the text. */
struct FExactText
{
	bool operator==(const FExactText& Other) const { return Text == Other.Text; }
	friend uint32 GetTypeHash(const FExactText& Key) { return std::hash<std::string_view>()(Key.Text); }

	std::string_view Text;
};
}
