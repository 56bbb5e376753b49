#include "UObject/ObjectDuplication.h"

#include "Duplicate/DuplicateArchive.h"
#include "Duplicate/ValueDuplicator.h"
#include "Misc/Result.h"
#include "ObjectAccess.h"
#include "ObjectTable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/Package.h"
#include "UObject/PropertyWalker.h"
#include "Values/PropertyHook.h"

namespace ZConstruct::Detail
{
namespace
{
/** Works through a flat list, outers first, so no chain of objects is too long. */
class FObjectDuplicator
{
public:
	explicit FObjectDuplicator(const FObjectDuplicationParameters& InParameters)
		: Parameters(InParameters)
		, bForPIE(InParameters.DuplicateMode == EDuplicateMode::PIE)
		, Values(CPF_Transient | CPF_DuplicateTransient | (bForPIE ? CPF_None : CPF_NonPIEDuplicateTransient))
	{
	}

	UObject* Run()
	{
		const FCollectionBlock Block;
		// The list is complete before any copy exists, since the copy's outer may be a part of the source.
		for (UObject* Source : ListSources())
		{
			Pairs.IsEmpty() ? CreateRoot(Source) : CreateInner(Source);
		}
		for (FPair& Pair : Pairs)
		{
			ReadSource(Pair);
		}
		for (const FPair& Pair : Pairs)
		{
			FillCopy(Pair);
		}
		Notify();
		return Pairs[0].Copy;
	}

private:
	struct FPair
	{
		UObject* Source;
		UObject* Copy;
		TArray<uint8> Bytes; // What its Serialize wrote besides the properties.
	};

	TArray<UObject*> ListSources()
	{
		Copies.Append(Parameters.DuplicationSeed);
		TArray<UObject*> Sources = {Parameters.SourceObject};
		TArray<UObject*> Inners;
		for (int32 Index = 0; Index < Sources.Num(); ++Index)
		{
			Inners.Reset();
			GObjectTable.GetInners(Sources[Index], Inners);
			// A package may hold a class and its defaults, of which there is only ever one.
			Inners.RemoveAll(
				[this](UObject* Inner)
				{
					return Inner->IsA<UField>() || Inner->HasAnyFlags(RF_ClassDefaultObject) || Copies.Contains(Inner);
				});
			Sources.Append(Inners);
		}
		return Sources;
	}

	EObjectFlags FlagsFor(const UObject* Source) const
	{
		constexpr EObjectFlags Portable = RF_Public | RF_Standalone | RF_Transactional | RF_Transient
			| RF_TextExportTransient | RF_DuplicateTransient;
		const bool bOfDefaults = Parameters.SourceObject->HasAnyFlags(RF_ClassDefaultObject)
			&& !Source->GetClass()->HasAnyClassFlags(CLASS_Abstract);
		const EObjectFlags Kept = (bOfDefaults ? Portable : Portable | RF_ArchetypeObject) & Parameters.FlagMask;
		return Source->GetMaskedFlags(Kept) | Parameters.ApplyFlags;
	}

	void AddPair(UObject* Source, UObject* Copy)
	{
		Pairs.Add({Source, Copy, {}});
		Copies.Add(Source, Copy);
	}

	void CreateRoot(UObject* Source)
	{
		UObject* Outer = Source->IsA<UPackage>() ? nullptr
			: Parameters.DestOuter               ? Parameters.DestOuter
												 : GetTransientPackage();
		FName Name = Parameters.DestName;
		if (const FName Own = FObjectAccess::GetChosenName(Source); Name.IsNone() && !Own.IsNone())
		{
			Name = GObjectTable.Find(Outer, Own) ? MakeUniqueObjectName(Outer, Source->GetClass(), Own) : Own;
		}
		const UClass* Class = Parameters.DestClass ? Parameters.DestClass : Source->GetClass();
		AddPair(Source, NewObject<UObject>(Outer, Class, Name, FlagsFor(Source)));
	}

	void CreateInner(UObject* Source)
	{
		UObject* Outer = Copies.FindRef(Source->GetOuter());
		const FName Name = FObjectAccess::GetNameIfAny(Source);
		UObject* Namesake = Outer && !Name.IsNone() ? GObjectTable.Find(Outer, Name) : nullptr;
		const bool bReuse = IsValid(Namesake) && Namesake->IsA(Source->GetClass()) && !Claimed.Contains(Namesake)
			&& (Namesake->IsDefaultSubobject() || Namesake->GetClass() == Source->GetClass());

		// What the copy's constructor has made stands in even for a part that is left out, and keeps its defaults.
		if (!Outer || Source->IsGarbage() || Source->HasAnyFlags(RF_DuplicateTransient)
			|| LeftOut.Contains(Source->GetOuter()))
		{
			LeftOut.Add(Source);
			Copies.Add(Source, bReuse && !Source->IsGarbage() ? Namesake : nullptr);
			return;
		}
		if (bReuse)
		{
			Namesake->SetFlags(FlagsFor(Source));
			AddPair(Source, Namesake);
			return;
		}
		const FName Chosen = FObjectAccess::GetChosenName(Source);
		if (Namesake && !Chosen.IsNone())
		{
			Namesake->UObject::Rename();
		}
		AddPair(Source, NewObject<UObject>(Outer, Source->GetClass(), Chosen, FlagsFor(Source)));
		Claimed.Add(Pairs.Last().Copy);
	}

	uint32 GetPortFlags() const { return bForPIE ? PPF_Duplicate | PPF_DuplicateForPIE : PPF_Duplicate; }

	void ReadSource(FPair& Pair)
	{
		const auto CopyProperties = [&] { Values.CopyMembers(*Pair.Source->GetClass(), Pair.Copy, Pair.Source); };
		FMemoryWriter Writer(Pair.Bytes, true);
		FDuplicateArchive Archive(Writer, Copies, GetPortFlags());
		const Saving::FPropertyHook Hook(Archive, Pair.Source, CopyProperties);
		Pair.Source->Serialize(Archive);
		if (!Hook.HasRun())
		{
			CopyProperties();
		}
		for (const FCustomVersion& Version : Writer.GetCustomVersions().GetAllVersions())
		{
			Versions.SetVersion(Version.Key, Version.Version, Version.GetFriendlyName());
		}
		ReportFailure(Archive, Pair);

		for (const FProperty* Property = Pair.Source->GetClass()->PropertyLink; Property;
			Property = Property->PropertyLinkNext)
		{
			if (!Values.IsLeftOut(*Property))
			{
				RemapObjectReferences(Property, Pair.Copy,
					[this](UObject* Object, const FProperty*) { return Copies.Translate(Object); });
			}
		}
	}

	void FillCopy(const FPair& Pair)
	{
		FMemoryReader Reader(Pair.Bytes, true);
		Reader.SetCustomVersions(Versions);
		FDuplicateArchive Archive(Reader, Copies, GetPortFlags());
		const auto FinishStructs = [&] { Values.FinishStructs(*Pair.Copy, Archive); };
		const Saving::FPropertyHook Hook(Archive, Pair.Copy, FinishStructs);
		Pair.Copy->Serialize(Archive);
		if (!Hook.HasRun())
		{
			FinishStructs();
		}
		if (!Reader.AtEnd())
		{
			Archive.SetError("it reads less than it wrote");
		}
		ReportFailure(Archive, Pair);
	}

	static void ReportFailure(const FArchive& Archive, const FPair& Pair)
	{
		UE_CLOG(Archive.IsError(), LogObject, Error, TEXT("The duplicate of %s may lack what its Serialize writes: %s"),
			*Pair.Source->GetFullName(), *Archive.GetStatus().GetError());
	}

	/** Inners come before their outer, as in a load. */
	void Notify() const
	{
		for (const FPair& Pair : Pairs)
		{
			Pair.Copy->SetFlags(Parameters.bSkipPostLoad ? RF_NoFlags : RF_NeedPostLoad);
			if (Parameters.CreatedObjects)
			{
				Parameters.CreatedObjects->Add(Pair.Source, Pair.Copy);
			}
		}
		for (int32 Index = Pairs.Num() - 1; Index >= 0; --Index)
		{
			Pairs[Index].Copy->PostDuplicate(Parameters.DuplicateMode);
			Pairs[Index].Copy->ConditionalPostLoad();
		}
	}

	const FObjectDuplicationParameters& Parameters;
	bool bForPIE;
	FValueDuplicator Values;
	TArray<FPair> Pairs;
	FDuplicateMap Copies;
	TSet<UObject*> LeftOut; // Sources.
	TSet<UObject*> Claimed; // Copies made here. One may have been given a generated name that a source has too.
	FCustomVersionContainer Versions;
};

FString WhyNotDuplicate(const FObjectDuplicationParameters& Parameters)
{
	const UObject* Source = Parameters.SourceObject;
	if (Source->IsA<UField>() || Source == GetTransientPackage())
	{
		return "types and the transient package exist only once";
	}
	if (Parameters.DestClass && !Parameters.DestClass->IsChildOf(Source->GetClass()))
	{
		return Parameters.DestClass->GetName() + " does not derive from its class";
	}
	return {};
}
}
}

UObject* StaticDuplicateObjectEx(const FObjectDuplicationParameters& Parameters)
{
	using namespace ZConstruct::Detail;
	RequireObjectSystem("Duplicating an object", "DuplicateObject");
	if (!Parameters.SourceObject)
	{
		return nullptr;
	}
	if (const FString Reason = WhyNotDuplicate(Parameters); !Reason.IsEmpty())
	{
		UE_LOG(LogObject, Error, TEXT("Cannot duplicate %s: %s."), *Parameters.SourceObject->GetFullName(), *Reason);
		return nullptr;
	}
	return FObjectDuplicator(Parameters).Run();
}

FObjectDuplicationParameters InitStaticDuplicateObjectParams(const UObject* Source, UObject* DestOuter, FName DestName,
	EObjectFlags FlagMask, UClass* DestClass, EDuplicateMode::Type Mode)
{
	FObjectDuplicationParameters Parameters(Source, DestOuter);
	Parameters.DestName = DestName;
	Parameters.FlagMask = FlagMask;
	Parameters.DestClass = DestClass;
	Parameters.DuplicateMode = Mode;
	return Parameters;
}

UObject* StaticDuplicateObject(const UObject* Source, UObject* DestOuter, FName DestName, EObjectFlags FlagMask,
	UClass* DestClass, EDuplicateMode::Type Mode)
{
	return StaticDuplicateObjectEx(
		InitStaticDuplicateObjectParams(Source, DestOuter, DestName, FlagMask, DestClass, Mode));
}
