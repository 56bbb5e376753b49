#pragma once

#include "Misc/Guid.h"
#include "Misc/Optional.h"
#include "UObject/NameTypes.h"

class FArchive;

/** The version of one part of a format. The key says which part. */
struct FCustomVersion
{
	FCustomVersion() = default;
	FCustomVersion(FGuid InKey, int32 InVersion, FName InFriendlyName)
		: Key(InKey)
		, Version(InVersion)
		, FriendlyName(InFriendlyName)
	{
	}

	[[nodiscard]] FName GetFriendlyName() const { return FriendlyName; }

	FGuid Key;
	int32 Version = 0;
	FName FriendlyName;
};

using FCustomVersionArray = TArray<FCustomVersion>;

/** The versions that some data was written with. Store it beside the data, and give it to the archive that reads it. */
class CORE_API FCustomVersionContainer
{
public:
	/** In order of key, so that the same versions give the same bytes. */
	[[nodiscard]] const FCustomVersionArray& GetAllVersions() const { return Versions; }

	/** Null if there is none. */
	[[nodiscard]] const FCustomVersion* GetVersion(FGuid Key) const;
	[[nodiscard]] FName GetFriendlyName(FGuid Key) const;

	void SetVersion(FGuid Key, int32 Version, FName FriendlyName);
	void Empty() { Versions.Empty(); }
	void Serialize(FArchive& Archive);

private:
	FCustomVersionArray Versions;
};

/** The versions that this program writes. Safe from any thread. */
struct CORE_API FCurrentCustomVersions
{
	[[nodiscard]] static FCustomVersionContainer GetAll();
	[[nodiscard]] static TOptional<FCustomVersion> Get(const FGuid& Key);
};

/**
 * Declares the latest version of a part of a format, for as long as it lives. Make one at namespace scope:
 *   FCustomVersionRegistration GRegisterSword(SwordKey, SwordVersion::Latest, "Sword");
 */
class CORE_API FCustomVersionRegistration
{
public:
	FCustomVersionRegistration(FGuid InKey, int32 Version, const TCHAR* FriendlyName);
	~FCustomVersionRegistration();
	UE_NONCOPYABLE(FCustomVersionRegistration)

private:
	FGuid Key;
};
