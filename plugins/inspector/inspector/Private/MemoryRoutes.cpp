#include "Routes.h"
#include "UObject/GarbageCollection.h"
#include "UObject/PropertyWalker.h"
#include "UObject/ReferenceChainSearch.h"
#include "UObject/UObjectHash.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Inspector
{
/** The first property of Holder that points to Target, a strong one if there is any. Null if there is none. */
static FWebJson FindReference(
	FDetailsService& Details, const UObject* Holder, const UObject* Target, const TArray<const FProperty*>& Properties)
{
	FString Path;
	bool bStrong = false;
	for (const FProperty* Property : Properties)
	{
		ForEachObjectReference(Property, Holder,
			[&](const FObjectReferenceVisit& Visit)
			{
				if (Visit.Object == Target && (Path.IsEmpty() || (Visit.bStrong && !bStrong)))
				{
					Path = Visit.GetPath();
					bStrong = Visit.bStrong;
				}
			});
	}
	return Path.IsEmpty() ? FWebJson() : Details.Summarize(Holder).Set("through", Path).Set("strong", bStrong);
}

static TArray<const FProperty*> ListReferringProperties(const UClass* Class)
{
	TArray<const FProperty*> Properties;
	for (const FProperty* Property : TFieldRange<FProperty>(Class))
	{
		if (Property->ContainsObjectReference(
				EPropertyObjectReferenceType::Strong | EPropertyObjectReferenceType::Weak))
		{
			Properties.Add(Property);
		}
	}
	return Properties;
}

static FWebJson DescribeReferences(FDetailsService& Details, const UObject* Target)
{
	constexpr int32 MaxReferrers = 50;
	FWebJson Chain = FWebJson::Array();
	for (const FReferenceChainLink& Link : FindReferenceChain(Target).Links)
	{
		FWebJson Summary = IsValid(Link.Object)
			? Details.Summarize(Link.Object)
			: FWebJson::Object({{"name", GetNameSafe(Link.Object)}, {"class", "garbage"}});
		Chain.Add(Summary.Set("heldBy", Link.HeldBy));
	}

	FWebJson Referrers = FWebJson::Array();
	int32 Count = 0;
	TMap<const UClass*, TArray<const FProperty*>> PropertiesByClass;
	TArray<UObject*> Objects;
	GetObjectsOfClass(UObject::StaticClass(), Objects, true, RF_NoFlags);
	for (const UObject* Holder : Objects)
	{
		const UClass* Class = Holder->GetClass();
		const TArray<const FProperty*>* Known = PropertiesByClass.Find(Class);
		const auto& Properties = Known ? *Known : PropertiesByClass.Add(Class, ListReferringProperties(Class));
		if (!Properties.IsEmpty() && Holder != Target)
		{
			const FWebJson Found = FindReference(Details, Holder, Target, Properties);
			!Found.Get()->IsNull() && ++Count <= MaxReferrers ? void(Referrers.Add(Found)) : void();
		}
	}
	return Details.Summarize(Target).Set("chain", Chain).Set("referrers", Referrers).Set("referrerCount", Count);
}

static FWebJson DescribeCollections(const TArray<FGarbageCollectionStatistics>& Collections)
{
	FWebJson List = FWebJson::Array();
	for (const FGarbageCollectionStatistics& It : Collections)
	{
		FWebJson Classes = FWebJson::Array();
		for (const FClassCollectionStatistics& Class : It.Classes)
		{
			Classes.Add(FWebJson::Object({{"class", Class.ClassName}, {"freed", Class.NumFreed}}));
		}
		List.Add(FWebJson::Object({{"number", It.Number}, {"survivors", It.NumSurvivors}, {"freed", It.NumFreed},
			{"markSeconds", It.MarkSeconds}, {"purgeSeconds", It.PurgeSeconds}, {"pauses", It.NumPauses},
			{"longestPauseSeconds", It.LongestPauseSeconds}, {"classes", Classes}}));
	}
	return FWebJson::Object({{"collections", List}});
}

static FWebJson DescribeCensus()
{
	FWebJson List = FWebJson::Array();
	for (const FClassCensus& It : TakeObjectCensus())
	{
		List.Add(FWebJson::Object({{"class", It.ClassName}, {"objects", It.NumObjects}, {"bytes", It.NumBytes}}));
	}
	return FWebJson::Object({{"classes", List}});
}

void AddMemoryRoutes(FInspector& Inspector, const TArray<FGarbageCollectionStatistics>& Collections)
{
	Inspector.Details.AddObjectRoute("GET /api/objects/{id}/references",
		[&Inspector](UObject* Object, const FWebRequest&) { return DescribeReferences(Inspector.Details, Object); });
	Inspector.Server.AddRoute("GET /api/census", [](const FWebRequest&) { return DescribeCensus(); });
	Inspector.Server.AddRoute(
		"GET /api/collections", [&](const FWebRequest&) { return DescribeCollections(Collections); });
	Inspector.Server.AddRoute("POST /api/collections",
		[&](const FWebRequest&)
		{
			CollectGarbage(RF_NoFlags);
			return DescribeCollections(Collections);
		});
}
}
