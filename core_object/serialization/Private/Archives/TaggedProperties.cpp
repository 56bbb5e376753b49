// On any archive, properties are one small document of the binary form. The objects that it refers to follow it, each
// stored however the archive stores objects, and the document names them by their place in that list.

#include "ObjectAccess.h"
#include "Serialization/LoadOptions.h"
#include "Serialization/SavedFile.h"
#include "UObject/CollectionBlock.h"
#include "UObject/PropertyWalker.h"
#include "Values/Archetypes.h"
#include "Values/PropertyHook.h"
#include "Values/ValueReader.h"
#include "Values/ValueWriter.h"

namespace ZConstruct::Detail::Saving
{
namespace
{
constexpr FStringView ItemKey = "value";

/** The flags, error and versions of an archive, without its bytes. */
class FSettingsOf final : public FArchive
{
public:
	explicit FSettingsOf(FArchive& InInner)
		: Inner(InInner)
	{
		WrapArchive(Inner);
		// A saved game is often loaded into objects that are in use, which do not have their default values.
		ArNoDelta |= ArIsSaveGame;
	}

	FString GetArchiveName() const override { return Inner.GetArchiveName(); }
	bool ShouldSkipProperty(const FProperty* Property) const override { return Inner.ShouldSkipProperty(Property); }

private:
	FArchive& Inner;
};

class FTaggedSaver final : private IReferenceSaver
{
public:
	FTaggedSaver(const UObject* InObject, const UObject* InArchetype)
		: Object(InObject)
		, Archetype(InArchetype)
	{
	}

	void Save(FArchive& Archive, TFunctionRef<void(FValueWriter&)> Write)
	{
		FSettingsOf Settings(Archive);
		FByteWriter Out;
		FValueWriter Writer(Settings, Tables, Out, *this);
		FDocumentTables::BeginDocument(Out, ExactTypesFlag);
		Write(Writer);
		EndRecord(Out);
		TResult<TArray<uint8>> Bytes = Tables.FinishDocument(Out);
		if (!Bytes)
		{
			return Archive.SetError(Bytes.GetError());
		}
		Archive.Serialize(Bytes->GetData(), Bytes->Num());
		Archive << Referenced;
	}

private:
	int32 Refer(const UObject* Target, bool) override
	{
		if (!IsValid(Target))
		{
			return INDEX_NONE;
		}
		const int32* Known = Names.Find(Target);
		return Known
			? *Known
			: Names.Add(Target, Tables.AddName(FString::FromInt(Referenced.Add(const_cast<UObject*>(Target)))));
	}

	int32 ReferSoftly(const FSoftObjectPath& Path) override
	{
		return Path.IsNull() ? INDEX_NONE : Tables.AddName(Path.ToString());
	}

	bool IsDefault(const UObject* Value, const UObject* Default, bool) override
	{
		return IsInitialReference(GetValid(Value), Default, Object, Archetype);
	}

	FString GetSortKey(const UObject* Target) override { return GetPathNameSafe(Target); }

	const UObject* const Object;
	const UObject* const Archetype;
	FDocumentTables Tables;
	TArray<UObject*> Referenced;
	TMap<const UObject*, int32> Names;
};

class FTaggedLoader final : private IReferenceLoader
{
public:
	/** Nothing is read into the value until all its bytes have been read and checked. */
	void Load(FArchive& Archive, TFunctionRef<void(FValueReader&, const FDocument&)> Read)
	{
		// A struct's own bytes may hold tagged properties, which hold another such struct, and so on.
		constexpr int32 MaxNesting = 16;
		static thread_local int32 Nesting = 0;
		const TGuardValue<int32> Nested(Nesting, Nesting + 1);
		if (Nesting > MaxNesting)
		{
			return Archive.SetError(FString::Printf("tagged properties are nested more than %d deep", MaxNesting));
		}

		const FCollectionBlock Block;
		TArray<uint8> Bytes = ReadDocument(Archive);
		Archive << Referenced;
		FDocument Document;
		const FStatus Opened =
			Archive.IsError() ? Archive.GetStatus() : Document.Open(MoveTemp(Bytes), "tagged properties");
		if (!Opened)
		{
			return Archive.SetError(Opened.GetError());
		}

		FSettingsOf Settings(Archive);
		FReadContext Context{.Redirects = {}, .MemoryLeft = FLoadOptions().MaxMemory};
		FValueReader Reader(Settings, Document, *this, Context);
		CurrentReader = &Reader;
		Read(Reader, Document);
		Reader.Issues.Deliver(Document, nullptr);
		if (!Reader.Status)
		{
			Archive.SetError(Reader.Status.GetError());
		}
	}

private:
	static TArray<uint8> ReadDocument(FArchive& Archive)
	{
		TArray<uint8> Bytes;
		Bytes.AddZeroed(HeaderSize);
		Archive.Serialize(Bytes.GetData(), HeaderSize);
		const int64 Size = LoadBytes<uint32>(Bytes.GetData() + SizeOffset);
		if (FSavedFile::GetFormat(Bytes) != ESaveFormat::Binary || Size > MaxDocumentSize)
		{
			Archive.SetError("tagged properties do not start here. Is everything loaded in the order it was saved?");
		}
		if (Archive.GetMaxSerializeSize() > 0 && Size > Archive.GetMaxSerializeSize())
		{
			Archive.SetError("the tagged properties are larger than this archive allows");
		}
		// Memory grows only as fast as real data arrives.
		while (Bytes.Num() < Size && !Archive.IsError())
		{
			const auto Step = static_cast<int32>(FMath::Min<int64>(Size - Bytes.Num(), 1 << 20));
			const int32 First = Bytes.AddUninitialized(Step);
			Archive.Serialize(Bytes.GetData() + First, Step);
		}
		return Bytes;
	}

	UObject* FindListed(FStringView Text, bool& bOutIsListed) const
	{
		int32 Index = INDEX_NONE;
		bOutIsListed = LexTryParseString(Index, Text) && Referenced.IsValidIndex(Index);
		return bOutIsListed ? Referenced[Index] : nullptr;
	}

	TResult<UObject*> Resolve(FStringView Text, bool, const uint8*) override
	{
		bool bIsListed = false;
		UObject* Found = FindListed(Text, bIsListed);
		Found = !bIsListed && Text.StartsWith('/') ? StaticFindObject(nullptr, nullptr, Text) : Found;
		return Found ? TResult<UObject*>(Found) : FStatus::Error("the object that it referred to was not found");
	}

	FString MakeAbsolute(FStringView Text) override
	{
		bool bIsListed = false;
		const UObject* Found = FindListed(Text, bIsListed);
		return Found ? Found->GetPathName() : FString(Text);
	}

	UObject* AddInlineObject(FValue Record, UObject* Current, UClass*) override
	{
		CurrentReader->Report(ELoadIssue::Dropped, Record, "a struct does not fit a reference to an object");
		return Current;
	}

	TArray<UObject*> Referenced;
	FValueReader* CurrentReader = nullptr;
};

/** For an archive that neither loads nor saves, and so wants only to see or replace references. */
void VisitReferences(FArchive& Archive, const FProperty* Property, void* Container)
{
	RemapObjectReferences(Property, Container,
		[&](UObject* Referenced, const FProperty* Leaf)
		{
			if (!Leaf->ContainsWeakObjectReference() || Archive.IsModifyingWeakAndStrongReferences())
			{
				Archive << Referenced;
			}
			return Referenced;
		});
}
}
}

using namespace ZConstruct::Detail::Saving;

void UStruct::SerializeTaggedProperties(
	FArchive& Archive, void* Data, const UStruct* DefaultsStruct, const void* Defaults, const UObject*) const
{
	if (FPropertyHook::TryRun(Archive, Data))
	{
		return;
	}
	if (Archive.IsLoading())
	{
		FTaggedLoader().Load(Archive, [&](FValueReader& Reader, const FDocument& Document)
			{ Reader.ReadProperties(this, Data, Document.GetRoot()); });
	}
	else if (Archive.IsSaving())
	{
		const bool bHasArchetype = Defaults && IsA<UClass>() && IsChildOf(DefaultsStruct);
		FTaggedSaver(static_cast<const UObject*>(bHasArchetype ? Data : nullptr),
			static_cast<const UObject*>(bHasArchetype ? Defaults : nullptr))
			.Save(Archive, [&](FValueWriter& Writer) { Writer.WriteProperties(this, Data, DefaultsStruct, Defaults); });
	}
	else
	{
		for (const FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
		{
			if (!Archive.ShouldSkipProperty(Property))
			{
				VisitReferences(Archive, Property, Data);
			}
		}
	}
}

void UScriptStruct::SerializeItem(FArchive& Archive, void* Value, const void* Defaults) const
{
	if (!Ops->Serialize || !Ops->Serialize(Archive, Value))
	{
		SerializeTaggedProperties(Archive, Value, this, Defaults);
	}
	if (Ops->PostSerialize && Archive.IsLoading())
	{
		Ops->PostSerialize(Archive, Value);
	}
}

void FProperty::SerializeItem(FArchive& Archive, void* Value, const void* Default) const
{
	if (Archive.IsLoading())
	{
		FTaggedLoader().Load(Archive,
			[&](FValueReader& Reader, const FDocument& Document)
			{
				const FValue Item = Document.FindMember(Document.GetRoot(), ItemKey);
				Item ? Reader.ReadItem(this, Value, Item)
					 : Reader.Fail(Document.GetRoot(), "this is not a single value");
			});
	}
	else if (Archive.IsSaving())
	{
		FTaggedSaver(nullptr, nullptr)
			.Save(Archive, [&](FValueWriter& Writer) { Writer.WriteItem(ItemKey, this, Value, Default); });
	}
	else if (ArrayDim == 1)
	{
		VisitReferences(Archive, this, static_cast<uint8*>(Value) - Offset);
	}
}

void UObject::Serialize(FArchive& Archive)
{
	if (!FPropertyHook::TryRun(Archive, this))
	{
		const UObject* Archetype = !Archive.IsSaving() ? nullptr
			: HasAnyFlags(RF_ClassDefaultObject)       ? GetArchetype()
													   : FindArchetype(this);
		GetClass()->SerializeTaggedProperties(Archive, this, Archetype ? Archetype->GetClass() : nullptr, Archetype);
	}
}
