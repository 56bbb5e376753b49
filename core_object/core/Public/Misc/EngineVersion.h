#pragma once

#include "Launch/Resources/Version.h"
#include "Serialization/Archive.h"

/** The last part that FEngineVersion::ToString writes. */
enum class EVersionComponent
{
	Major,
	Minor,
	Patch,
	Changelist,
	Branch
};

/** A version, written as "5.5.0-1234+Branch". */
class CORE_API FEngineVersion
{
public:
	FEngineVersion() = default;
	FEngineVersion(uint16 InMajor, uint16 InMinor, uint16 InPatch, uint32 InChangelist, FString InBranch);

	/** The version of Unreal whose interface we follow. */
	static const FEngineVersion& Current();

	/** The changelist and the branch are optional. On failure the output stays as it was. */
	static bool Parse(const FString& Text, FEngineVersion& OutVersion);
	[[nodiscard]] FString ToString(EVersionComponent Last = EVersionComponent::Branch) const;

	[[nodiscard]] uint16 GetMajor() const { return Major; }
	[[nodiscard]] uint16 GetMinor() const { return Minor; }
	[[nodiscard]] uint16 GetPatch() const { return Patch; }
	[[nodiscard]] uint32 GetChangelist() const { return Changelist; }
	[[nodiscard]] const FString& GetBranch() const { return Branch; }
	[[nodiscard]] bool IsEmpty() const { return Major == 0 && Minor == 0 && Patch == 0; }
	[[nodiscard]] bool ExactMatch(const FEngineVersion& Other) const { return ToString() == Other.ToString(); }

	/** Whether this is no older than the other. */
	[[nodiscard]] bool IsCompatibleWith(const FEngineVersion& Other) const;

	friend FArchive& operator<<(FArchive& Archive, FEngineVersion& Version)
	{
		return Archive << Version.Major << Version.Minor << Version.Patch << Version.Changelist << Version.Branch;
	}

private:
	uint16 Major = 0;
	uint16 Minor = 0;
	uint16 Patch = 0;
	uint32 Changelist = 0;
	FString Branch;
};
