#pragma once

#include "Serialization/SaveOptions.h"
#include "Values/ValueWriter.h"

namespace ZConstruct::Detail::Saving
{
/** What a save knows about an object that it has met. */
struct FSavedObject
{
	enum class EScope : uint8
	{
		Local, // Saved, if something refers to it strongly.
		External, // Referred to by its path.
		Omitted, // References to it are null.
	};

	UObject* Object = nullptr;
	EScope Scope = EScope::Local;
	bool bIsSaved = false;

	/** Its outer's constructor makes it again, so the file needs no class for it. */
	bool bIsImplied = false;

	/** The name that references to it use, or INDEX_NONE if there is none yet. */
	int32 Reference = INDEX_NONE;

	/** Its members, among those of all the objects. */
	int32 BodyStart = 0;
	int32 BodyEnd = 0;
};

/**
 * Saves a graph or a package in one pass, without recursion. Each object is written when its turn comes, and what it
 * refers to joins the queue. References are names whose text is filled in last, when every object has its place.
 */
class FGraphSaver final : private IReferenceSaver
{
public:
	/** With a Root it saves a graph, and without one the package. */
	FGraphSaver(const UPackage* InPackage, const UObject* InRoot, FStringView InFilename, const FSaveOptions& Options);

	/** Returns the binary form. */
	TResult<TArray<uint8>> Save(TConstArrayView<UObject*> TopLevelObjects);

private:
	friend class FFileLayout;

	/** Holds the flags, the error and the custom versions. */
	struct FSettingsArchive final : FArchive
	{
		FString GetArchiveName() const override { return Current ? Current->GetPathName() : FString(); }

		const UObject* Current = nullptr;
	};

	int32 Refer(const UObject* Object, bool bStrong) override;
	int32 ReferSoftly(const FSoftObjectPath& Path) override;
	bool IsDefault(const UObject* Value, const UObject* Default, bool bStrong) override;
	FString GetSortKey(const UObject* Object) override;

	int32 Meet(const UObject* Object);
	FSavedObject::EScope FindScope(const UObject* Object, FSavedObject::EScope OuterScope) const;
	void Include(const UObject* Object);
	void SaveObject(int32 Index);
	int32 ReferByPath(const UObject* Object);
	bool IsOuterOfRoot(const UObject* Object) const { return OutersOfRoot.Contains(Object); }

	/** None if the file gives the object no name. */
	FName GetSavedName(const UObject* Object) const;

	const UPackage* const Package;
	const UObject* const Root;
	const FString Filename;
	TSet<const UObject*> OutersOfRoot;

	FSettingsArchive Archive;
	FDocumentTables Tables;
	FByteWriter Bodies;
	FValueWriter Writer;
	const UObject* CurrentArchetype = nullptr;

	TArray<FSavedObject> Objects;
	TMap<const UObject*, int32> Indices;
	TArray<int32> Queue;

	/** Names that stay a path if their object turns out not to be saved. */
	TMap<int32, int32> SoftReferences;
};

/** Gives each saved object its key and its place in the tree, and writes the document. In FileLayout.cpp. */
TResult<TArray<uint8>> LayOutFile(FGraphSaver& Saver);
}
