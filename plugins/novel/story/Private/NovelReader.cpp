// Everything else relies on what is checked here, so no file can make it follow a null or leave its graph.

#include "Novel/NovelProject.h"
#include "NovelPackage.h"
#include "Serialization/ObjectGraph.h"
#include "UObject/PropertyWalker.h"
#include "UObject/UObjectHash.h"
#include "UObject/UnrealType.h"

static FStatus Damaged(const UObject& Where, const FString& Cause)
{
	return FStatus::Error(Where.GetPathName(Where.GetPackage()).Replace(":", ".") + ": " + Cause);
}

template <class T>
static FStatus CheckList(const UObject& Owner, const TCHAR* Name, const TArray<TObjectPtr<T>>& Parts)
{
	TSet<const UObject*> Seen;
	for (int32 Index = 0; Index < Parts.Num(); ++Index)
	{
		bool bIsRepeated = false;
		Seen.Add(Parts[Index], &bIsRepeated);
		if (!Parts[Index] || Parts[Index]->GetOuter() != &Owner || bIsRepeated)
		{
			return Damaged(Owner,
				FString::Printf("%s[%d] must be one of this object's own $objects, and be listed once", Name, Index));
		}
	}
	return {};
}

static FStatus CheckGraph(const UNovelGraph& Graph)
{
	if (FStatus Status = CheckList(Graph, "Nodes", Graph.Nodes); !Status)
	{
		return Status;
	}
	int32 NumEntries = 0;
	for (const UNovelNode* Node : Graph.Nodes)
	{
		NumEntries += Node->IsA<UNovelEntryNode>() ? 1 : 0;
		if (!Node->IsA<UNovelEntryNode>() && !Graph.Accepts(Node->GetClass()))
		{
			return Damaged(*Node, "a " + Node->GetClass()->GetName() + " cannot be in this graph");
		}
		if (FStatus Status = CheckList(*Node, "Exits", Node->Exits); !Status)
		{
			return Status;
		}
		for (const UNovelTransition* Exit : Node->Exits)
		{
			if (!Exit->Target || Exit->Target->GetOuter() != &Graph)
			{
				return Damaged(*Exit, "its Target must be a node of the same graph");
			}
		}
	}
	return NumEntries == 1 ? FStatus::Ok()
						   : Damaged(Graph, FString::Printf("it has %d entry nodes, and must have one", NumEntries));
}

static FStatus CheckLists(const UNovel& Novel)
{
	const UNovelGraph* Project = Novel.ProjectGraph;
	if (!Project || Project->GetOuter() != &Novel || Project->IsA<UNovelScene>())
	{
		return Damaged(Novel, "its ProjectGraph must be a NovelGraph among its own $objects");
	}
	FStatus Status = CheckList(Novel, "Scenes", Novel.Scenes);
	Status = Status ? CheckList(Novel, "Characters", Novel.Characters) : Status;
	Status = Status ? CheckList(Novel, "Variables", Novel.Variables) : Status;
	Status = Status ? CheckGraph(*Project) : Status;
	for (const UNovelScene* Scene : Novel.Scenes)
	{
		Status = Status ? CheckGraph(*Scene) : Status;
	}
	for (const UNovelVariable* Variable : Novel.Variables)
	{
		if (Status && Variable->Type > ENovelType::String)
		{
			Status = Damaged(*Variable, "its Type must be Bool, Int, Float or String");
		}
	}
	return Status;
}

/** A part that no list holds would be lost by the next save, and one in the wrong holder has not been checked. */
static FStatus CheckHolders(const UNovel& Novel, const TSet<UNovelPart*>& Listed)
{
	FStatus Status;
	ForEachObjectWithOuter(&Novel,
		[&](UObject* Object)
		{
			const UObject* Outer = Object->GetOuter();
			const bool bIsGlobal =
				Object->IsA<UNovelGraph>() || Object->IsA<UNovelCharacter>() || Object->IsA<UNovelVariable>();
			if (!Status || !Object->IsA<UNovelPart>())
			{
				return;
			}
			if (!Listed.Contains(CastChecked<UNovelPart>(Object)))
			{
				Status = Damaged(*Object, "no list holds it. List it in " + Outer->GetName() + ", or remove it");
			}
			else if (bIsGlobal && Outer != &Novel)
			{
				Status = Damaged(*Object, "it must be one of the novel's own $objects");
			}
		});
	return Status;
}

/** Gives each text its words, and sees that each reference leads to a listed part. */
static FStatus ResolveParts(const UNovel& Novel)
{
	TSet<UNovelPart*> Parts;
	Novel.ForEachPart([&](UNovelPart& Part) { Parts.Add(&Part); });
	FStatus Status;
	for (UNovelPart* Part : Parts)
	{
		Part->ForEachText(
			[&](FNovelText& Text)
			{
				const FString* Words = Novel.SourceLanguage.Texts.Find(Text.Key);
				if (Words)
				{
					Text.Source = *Words;
				}
				else if (!Text.Key.IsEmpty())
				{
					Status = Damaged(*Part, "SourceLanguage.Texts has nothing for its key \"" + Text.Key + "\"");
				}
			});
		for (const FProperty* Property : TFieldRange<FProperty>(Part->GetClass()))
		{
			ForEachObjectReference(Property, Part,
				[&](const FObjectReferenceVisit& It)
				{
					if (auto* Other = Cast<UNovelPart>(It.Object); Other && !Parts.Contains(Other))
					{
						Status = Damaged(*Part, It.GetPath() + " is " + Other->GetName() + ", which no list holds");
					}
				});
		}
	}
	return Status ? CheckHolders(Novel, Parts) : Status;
}

TResult<UNovel*> FNovelProject::Parse(TConstArrayView<uint8> Json, const FString& SourceName)
{
	FLoadReport Report;
	TResult<UNovel*> Loaded = LoadGraphFromBytes<UNovel>(Json,
		{.Outer = CreateNovelPackage(), .Report = &Report, .bLoadOtherPackages = false, .SourceName = SourceName});
	if (!Loaded)
	{
		return Loaded;
	}
	UNovel& Read = **Loaded;
	if (Read.FormatVersion > UNovel::LatestFormat)
	{
		return FStatus::Errorf("%s: it has format %d, and this program reads up to %d. Use a newer one.", *SourceName,
			Read.FormatVersion, UNovel::LatestFormat);
	}
	if (Report.HasDropped())
	{
		return FStatus::Error(Report.ToString().TrimEnd());
	}
	constexpr int32 MaxNumber = 1'000'000'000;
	FStatus Status = Read.LastNumber < 0 || Read.LastNumber > MaxNumber
		? Damaged(Read, FString::Printf("its LastNumber must be from 0 to %d", MaxNumber))
		: CheckLists(Read);
	Status = Status ? ResolveParts(Read) : Status;
	if (!Status)
	{
		return Status.WithContext(SourceName);
	}
	Read.FormatVersion = UNovel::LatestFormat;
	Read.GatherTexts();
	return Loaded;
}
