#pragma once

#include "Containers/UnrealString.h"
#include "Serialization/CustomVersion.h"
#include "UObject/ObjectVersion.h"

class FProperty;
class FStatus;
class FText;
class FWeakObjectPtr;
class UObject;
struct FLazyObjectPtr;
struct FObjectPtr;
struct FSoftObjectPath;
struct FSoftObjectPtr;

/**
 * Reads or writes values, with one function for both directions: `Archive << Health << Items;`.
 * Bad data never ends the program. It sets an error, after which reads give zeros: test IsError once, at the end.
 * The base class stores nothing. Derive from it, or use FMemoryReader, FMemoryWriter or IFileManager.
 */
class CORE_API FArchive
{
public:
	FArchive() = default;
	FArchive(const FArchive&) = default;
	FArchive& operator=(const FArchive&) = default;
	virtual ~FArchive();

	/** Reads or writes Length bytes as they are. */
	virtual void Serialize(void* Data, int64 Length);

	/** A number of bits, rounded up to whole bytes unless the archive packs them. */
	virtual void SerializeBits(void* Data, int64 LengthBits);

	/** A value below Max. */
	virtual void SerializeInt(uint32& Value, uint32 Max);

	/** Seven bits to a byte, so that small values are short. */
	virtual void SerializeIntPacked(uint32& Value);
	virtual void SerializeIntPacked64(uint64& Value);

	/**
	 * The number of elements that follow, each of at least MinElementBytes. A count that is negative, or more than the
	 * remaining bytes can hold, sets an error and reads as 0. Use it before allocating.
	 */
	void SerializeCount(int32& Count, int64 MinElementBytes = 1);

	/** Names and texts are stored as strings unless a subclass knows better. */
	virtual FArchive& operator<<(FName& Value);
	virtual FArchive& operator<<(FText& Value);

	/** An archive of plain bytes sets an error for these. One with no size passes over them. */
	virtual FArchive& operator<<(UObject*& Value);
	virtual FArchive& operator<<(FWeakObjectPtr& Value);
	virtual FArchive& operator<<(FSoftObjectPtr& Value);
	virtual FArchive& operator<<(FSoftObjectPath& Value);

	/** These go through operator<<(UObject*&). The layer `serialization` defines them. */
	virtual FArchive& operator<<(FObjectPtr& Value);
	virtual FArchive& operator<<(FLazyObjectPtr& Value);

	/** Numbers are little-endian on every platform that we run on. */
	FArchive& ByteOrderSerialize(void* Data, int32 Length)
	{
		Serialize(Data, Length);
		return *this;
	}

	/** Writes a line of text, with no length before it. */
	void Logf(const TCHAR* Format, ...) ZC_PRINTF_FORMAT(2, 3);

	/** Tells an archive that counts memory about an allocation. */
	virtual void CountBytes(SIZE_T /*Used*/, SIZE_T /*Allocated*/) {}

	/** Both are INDEX_NONE if the archive has no position. */
	virtual int64 Tell() { return INDEX_NONE; }
	virtual int64 TotalSize() { return INDEX_NONE; }
	virtual void Seek(int64 /*Position*/) {}
	virtual bool AtEnd();
	virtual void Flush() {}

	/** Returns whether everything succeeded. */
	virtual bool Close() { return !IsError(); }

	/** What errors call this archive, such as its file's path. */
	[[nodiscard]] virtual FString GetArchiveName() const;

	/** Lets an archive leave properties out. */
	[[nodiscard]] virtual bool ShouldSkipProperty(const FProperty* /*Property*/) const { return false; }

	[[nodiscard]] bool IsError() const { return GetShared().bError; }
	[[nodiscard]] bool GetError() const { return IsError(); }
	[[nodiscard]] bool IsCriticalError() const { return IsError(); }

	/** The first error is kept, as "<archive name>: byte <position>: <cause>". */
	void SetError(FStringView Cause = "the data is not valid");
	void SetCriticalError() { SetError(); }
	void ClearError();
	[[nodiscard]] const FString& GetErrorMessage() const { return GetShared().ErrorMessage; }
	FStatus GetStatus() const;

	/** While saving, records the registered version of Key. Call it before CustomVer, in both directions. */
	void UsingCustomVersion(const FGuid& Key);

	/** The version that the data has, or -1 if it has none. A reader that was given no versions assumes the latest. */
	[[nodiscard]] int32 CustomVer(const FGuid& Key) const;
	[[nodiscard]] const FCustomVersionContainer& GetCustomVersions() const { return GetShared().Versions; }
	void SetCustomVersions(const FCustomVersionContainer& Versions);
	void SetCustomVersion(const FGuid& Key, int32 Version, FName FriendlyName);
	void ResetCustomVersions();

	/** The latest, unless it is set. Our own formats do not depend on it. */
	[[nodiscard]] FPackageFileVersion UEVer() const { return GetShared().FileVersion; }
	[[nodiscard]] int32 LicenseeUEVer() const { return GetShared().LicenseeVersion; }
	void SetUEVer(FPackageFileVersion Version) { GetShared().FileVersion = Version; }
	void SetLicenseeUEVer(int32 Version) { GetShared().LicenseeVersion = Version; }

	[[nodiscard]] bool IsLoading() const { return ArIsLoading; }
	[[nodiscard]] bool IsSaving() const { return ArIsSaving; }
	[[nodiscard]] bool IsPersistent() const { return ArIsPersistent; }
	[[nodiscard]] bool IsTransacting() const { return ArIsTransacting; }
	[[nodiscard]] bool IsTextFormat() const { return ArIsTextFormat; }
	[[nodiscard]] bool IsCooking() const { return ArIsCooking; }
	[[nodiscard]] bool IsSaveGame() const { return ArIsSaveGame; }
	[[nodiscard]] bool IsNetArchive() const { return ArIsNetArchive; }
	[[nodiscard]] bool IsFilterEditorOnly() const { return ArIsFilterEditorOnly; }
	[[nodiscard]] bool IsObjectReferenceCollector() const { return ArIsObjectReferenceCollector; }
	[[nodiscard]] bool IsModifyingWeakAndStrongReferences() const { return ArIsModifyingWeakAndStrongReferences; }
	[[nodiscard]] bool IsCountingMemory() const { return ArIsCountingMemory; }
	[[nodiscard]] bool IsByteSwapping() const { return false; }
	[[nodiscard]] bool IsLoadingFromCookedPackage() const { return false; }
	[[nodiscard]] bool DoDelta() const { return !ArNoDelta; }
	[[nodiscard]] int64 GetMaxSerializeSize() const { return ArMaxSerializeSize; }
	[[nodiscard]] uint32 GetPortFlags() const { return ArPortFlags; }
	[[nodiscard]] bool HasAnyPortFlags(uint32 Flags) const { return (ArPortFlags & Flags) != 0; }
	[[nodiscard]] bool HasAllPortFlags(uint32 Flags) const { return (ArPortFlags & Flags) == Flags; }

	void SetIsLoading(bool bValue) { ArIsLoading = bValue; }
	void SetIsSaving(bool bValue) { ArIsSaving = bValue; }
	void SetIsPersistent(bool bValue) { ArIsPersistent = bValue; }
	void SetIsTransacting(bool bValue) { ArIsTransacting = bValue; }
	void SetIsTextFormat(bool bValue) { ArIsTextFormat = bValue; }
	void SetIsCooking(bool bValue) { ArIsCooking = bValue; }
	void SetFilterEditorOnly(bool bValue) { ArIsFilterEditorOnly = bValue; }
	void SetPortFlags(uint32 Flags) { ArPortFlags = Flags; }

	bool ArIsLoading = false;
	bool ArIsSaving = false;
	bool ArIsPersistent = false; // The data outlives this run, so transient properties stay out of it.
	bool ArIsTransacting = false;
	bool ArIsTextFormat = false;
	bool ArIsCooking = false;
	bool ArIsSaveGame = false; // Only properties marked SaveGame.
	bool ArNoDelta = false; // Also the properties that equal their defaults.
	bool ArIsNetArchive = false;
	bool ArIsFilterEditorOnly = false;
	bool ArIsObjectReferenceCollector = false;
	bool ArIsModifyingWeakAndStrongReferences = false;
	bool ArIsCountingMemory = false;

	// An object's Serialize never passes these three references, so setting them changes nothing.
	bool ArIgnoreArchetypeRef = false;
	bool ArIgnoreOuterRef = false;
	bool ArIgnoreClassRef = false;

	uint32 ArPortFlags = 0;
	int64 ArMaxSerializeSize = 0; // If above 0, the most bytes that one string or container may claim.

protected:
	/** Takes the flags of Inner, and from now on has the same error and custom versions as it. */
	void WrapArchive(FArchive& Inner);

private:
	struct FSharedState
	{
		bool bError = false;
		bool bVersionsGiven = false;
		FString ErrorMessage;
		FCustomVersionContainer Versions;
		FPackageFileVersion FileVersion = GPackageFileUEVersion;
		int32 LicenseeVersion = GPackageFileLicenseeUEVersion;
	};

	[[nodiscard]] FSharedState& GetShared() { return Wrapped ? *Wrapped : Own; }
	[[nodiscard]] const FSharedState& GetShared() const { return Wrapped ? *Wrapped : Own; }
	FArchive& RefuseReference();

	FSharedState Own;
	FSharedState* Wrapped = nullptr;
};

// Users expect these with FArchive, and they need it complete.
#include "Serialization/ArchiveOperators.h"
