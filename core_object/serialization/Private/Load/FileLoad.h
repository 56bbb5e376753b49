#pragma once

#include "Document/FileContents.h"
#include "Serialization/LoadOptions.h"
#include "Values/ValueReader.h"

namespace ZConstruct::Detail::Saving
{
/** Loads the objects of one file, in three steps, so that files can refer to each other in cycles. */
class FFileLoad final : private IReferenceLoader
{
public:
	enum class EStep : uint8
	{
		Creating,
		Created,
		Reading,
		Read,
		PostLoading,
		PostLoaded,
		Complete, // As are all the files that it needs, so a later failure leaves it alone.
		Discarded,
	};

	FFileLoad(const FLoadOptions& InOptions, FReadContext& InContext);

	// Open the document, then call one of these three. If it succeeds, ReadValues and RunPostLoads follow.
	FStatus CreateGraph(UObject* InOuter);
	FStatus CreatePackage(UPackage* Package, FStringView InSourcePackage, bool bInOwnsPackage);
	FStatus EditObject(UObject* Object);

	void ReadValues();
	void RunPostLoads();

	/** Makes garbage of all that was created. */
	void Discard();
	const FLoadOptions& GetOptions() const { return Options; }
	void DeliverIssues() { Reader.Issues.Deliver(Document, Options.Report); }
	FStatus GetStatus() const;

	/** For a graph. */
	TResult<UObject*> FindRoot(const UClass* Class);
	const UObject* GetOuter() const { return Outer; }
	const FCustomVersionContainer& GetCustomVersions() const { return Contents.CustomVersions; }

	/** The record of the object, or of its nearest outer that has one. Absent if this file did not make it. */
	FValue FindRecord(const UObject* Object);
	FValueReader& GetReader() { return Reader; }

	FDocument Document;
	EStep Step = EStep::Creating;

private:
	/** What became of a row. */
	struct FLoadedObject
	{
		enum class EState : uint8
		{
			Dropped,
			Kept, // It was in memory already, and stays as it is.
			Edited, // It was in memory already, and takes the file's values.
			New,
		};

		UObject* Object = nullptr;
		EState State = EState::Dropped;
	};
	using EState = FLoadedObject::EState;

	struct FSettingsArchive final : FArchive
	{
		FString GetArchiveName() const override { return "Serialize"; }
	};

	// FileLoad.cpp.
	FStatus CreateListedObjects();
	void CheckCustomVersions();
	void CreateObjects(UObject* Current = nullptr, UClass* DeclaredClass = nullptr);
	FLoadedObject CreateObject(const FObjectRow& Row, const FLoadedObject& Owner, UClass* DeclaredClass);
	FLoadedObject CreateTopLevelObject(const FObjectRow& Row, FName Name);
	FLoadedObject Construct(const FObjectRow& Row, UClass* Class, const FLoadedObject& Owner, FName Name);
	UClass* FindClass(const FObjectRow& Row);
	EObjectFlags ReadFlags(const FObjectRow& Row);
	void FailForRepeatedName(const FObjectRow& Row);
	FLoadedObject Drop(const FObjectRow& Row, FStringView Reason);
	TArray<UObject*> ListNewObjects() const;
	UObject* AddInlineObject(FValue Record, UObject* Current, UClass* DeclaredClass) override;

	// FileReferences.cpp.
	TResult<UObject*> Resolve(FStringView Text, bool bWantsClass, const uint8* Place) override;
	FString MakeAbsolute(FStringView Text) override;
	TResult<UObject*> ResolveOutside(FStringView Text, bool bWantsClass, bool bIsClassOfInstance, const uint8* Place);
	FStringView MakeLocal(FStringView Text) const;
	TOptional<FLoadedObject> FindInner(const UObject* Scope, FStringView Key) const;
	TOptional<FLoadedObject> FindLocal(FStringView Path) const;
	FString SuggestInner(const UObject* Scope, FStringView Key);

	const FLoadOptions Options;
	FReadContext& Context;
	FSettingsArchive Archive;
	FValueReader Reader;
	FFileContents Contents;

	UObject* Outer = nullptr; // Of the top-level objects.
	FString SourcePackage; // Empty unless the file is loaded as a package.
	bool bOwnsPackage = false;

	TArray<FLoadedObject> Objects; // One for each row.
	TArray<UObject*> NewRoots; // The new objects whose outers are not new.
	TArray<UObject*> NewObjects; // All of them, subobjects too, each after its inners. Known once values are read.
	TMap<TPair<const UObject*, FStringView>, int32>
		RowsByKey; // The top level, which is null; labels; and what was dropped.
	TMap<const UObject*, int32> RowsByObject; // Filled in only if FindRecord is called.
	int32 NumRowsIndexed = 0;
	int32 CurrentRow = INDEX_NONE;

	struct FOutsideReference
	{
		UObject* Object = nullptr;
		FString Error = {};
		FString Redirected = {};
	};
	TMap<TPair<FStringView, int32>, FOutsideReference> OutsideReferences;
	int32 SuggestionsLeft = 20; // Each may look at many names.
};
}
