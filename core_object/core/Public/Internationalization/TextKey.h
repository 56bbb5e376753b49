#pragma once

#include "Containers/UnrealString.h"
#include "Templates/TypeHash.h"

/** A namespace or a key. Unlike FString, it heeds case. */
class FTextKey
{
public:
	FTextKey() = default;

	template <ZConstruct::Detail::CStringLike StringType>
	FTextKey(const StringType& InKey)
		: Key(FStringView(InKey))
	{
	}

	operator std::string_view() const { return Key; }

	[[nodiscard]] const TCHAR* GetChars() const { return *Key; }
	[[nodiscard]] const FString& ToString() const { return Key; }
	[[nodiscard]] bool IsEmpty() const { return Key.IsEmpty(); }
	void Reset() { Key.Reset(); }

	bool operator==(const FTextKey& Other) const { return Key.Equals(Other.Key); }
	friend uint32 GetTypeHash(const FTextKey& Value) { return GetTypeHash(Value.Key); }

private:
	FString Key;
};

/** What a translation is filed under. */
class FTextId
{
public:
	FTextId() = default;

	FTextId(FTextKey InNamespace, FTextKey InKey)
		: Namespace(MoveTemp(InNamespace))
		, Key(MoveTemp(InKey))
	{
	}

	[[nodiscard]] const FTextKey& GetNamespace() const { return Namespace; }
	[[nodiscard]] const FTextKey& GetKey() const { return Key; }
	[[nodiscard]] bool IsEmpty() const { return Namespace.IsEmpty() && Key.IsEmpty(); }
	void Reset() { *this = FTextId(); }

	bool operator==(const FTextId&) const = default;
	friend uint32 GetTypeHash(const FTextId& Id) { return HashCombine(GetTypeHash(Id.Namespace), GetTypeHash(Id.Key)); }

private:
	FTextKey Namespace;
	FTextKey Key;
};
