#pragma once

#include "CoreMinimal.h"

/** How a URL relates to the one before it. */
enum ETravelType
{
	TRAVEL_Absolute, // Nothing is carried over.
	TRAVEL_Partial, // The options are.
	TRAVEL_Relative, // The options are, and the map or server if the new one names none.
	TRAVEL_MAX,
};

/**
 * Where to travel: a map or a server, then options, then a portal. "/Game/Maps/Arena?Name=Ada?listen#North",
 * "127.0.0.1:7777?Name=Ada". An option led by a minus sign removes one that would be carried over.
 */
struct ENGINE_API FURL
{
	FURL() = default;
	explicit FURL(const TCHAR* Text)
		: FURL(nullptr, Text, TRAVEL_Absolute)
	{
	}
	FURL(const FURL* Base, const TCHAR* Text, ETravelType Type);

	bool IsLocalInternal() const { return Host.IsEmpty(); }

	/** Keys ignore case. */
	bool HasOption(const TCHAR* Key) const;

	/** GetOption("Name=", "") is what follows Name=, or else Default. */
	const TCHAR* GetOption(const TCHAR* Match, const TCHAR* Default) const;

	/** Takes "Key" or "Key=Value", and replaces an option with that key. */
	void AddOption(const TCHAR* Option);
	void RemoveOption(const TCHAR* Key);

	/** Each option after a question mark, as InitGame and Login take them. */
	FString GetOptionString() const;
	FString ToString() const;

	FString Host;
	int32 Port = 7777;

	/** Empty for the default map. */
	FString Map;
	TArray<FString> Op;

	/** The tag of the player start to use. */
	FString Portal;

	/** 0 if the text was no URL, and then Error says why. */
	int32 Valid = 1;
	FString Error;
};
