#include "PropertyTestSupport.h"
#include "UObject/PropertyWalker.h"

struct FWalkerFixture : FPropertyFixture
{
	FWalkerFixture()
	{
		for (const FPropertySample& Sample : PropertySamples)
		{
			Import(Sample.Name, Sample.Text);
		}
		Value.Tree.Children[0].Charm = Charm;
		Value.ByObject = {{Pebble, 1}};
		Value.StdByObject = {{Pebble, 1}};
		Value.HashedObjects = {Pebble};
	}

	/** The paths that lead to Target, with a ~ before each that is weak. */
	std::string PathsTo(const UObject* Target)
	{
		std::string Paths;
		for (const FProperty* Property : TFieldRange<FProperty>(FEverything::StaticStruct()))
		{
			ForEachObjectReference(Property, &Value,
				[&](const FObjectReferenceVisit& Found)
				{
					Paths +=
						Found.Object == Target ? (Found.bStrong ? "" : "~") + std::string(Found.GetPath()) + " " : "";
				});
		}
		return Paths;
	}

	void Replace(const UObject* Old, UObject* New)
	{
		for (const FProperty* Property : TFieldRange<FProperty>(FEverything::StaticStruct()))
		{
			RemapObjectReferences(
				Property, &Value, [=](UObject* Object, const FProperty*) { return Object == Old ? New : Object; });
		}
	}
};

TEST_CASE_METHOD(FWalkerFixture, "The walker gives the path and strength of every reference", "[properties]")
{
	CHECK(PathsTo(Pebble)
		== "Raw Strong ~Weak Shiny ~OnPing ~OnPings Deep[0][A][1] ByObject{/Game/Beach.Pebble} "
		   "StdByObject{/Game/Beach.Pebble} HashedObjects{/Game/Beach.Pebble} ");
	CHECK(PathsTo(Charm) == "Tree.Children[0].Charm ~OnPings ");
	CHECK(PathsTo(UCharm::StaticClass()) == "Class ");
}

TEST_CASE_METHOD(FWalkerFixture, "Remapping fixes interfaces and keys", "[properties]")
{
	UPebble* Other = NewObject<UPebble>();
	Replace(Pebble, Other);
	CHECK(PathsTo(Pebble) == "");
	CHECK((Value.Raw == Other && Value.Weak == Other && Value.OnPing.GetUObject() == Other));
	CHECK(Value.Shiny.GetInterface() == static_cast<IShiny*>(Other));
	CHECK(Value.ByObject.FindRef(Other) + Value.StdByObject[Other] + Value.HashedObjects.count(Other) == 3);
}

TEST_CASE_METHOD(
	FWalkerFixture, "Remapping merges keys that became equal, and drops bindings given null", "[properties]")
{
	Value.ByObject.Add(Charm, 2);
	Value.StdByObject[Charm] = 2;
	Value.HashedObjects.insert(Charm);
	Replace(Pebble, nullptr);
	CHECK(Value.OnPings.GetInvocationList().Num() == 1);
	CHECK_FALSE(Value.OnPing.IsBound());
	Replace(Charm, nullptr);
	CHECK(Export("ByObject") == "((None,2))");
	CHECK(Value.StdByObject.size() == 1);
	CHECK(Export("HashedObjects") == "(None)");
}

TEST_CASE_METHOD(FWalkerFixture, "A walk over values can skip and stop", "[properties]")
{
	std::string Paths;
	const bool bFinished = WalkPropertyValues(Member("Tree"), &Value,
		[&](const FPropertyWalkStep& Step)
		{
			Paths += std::string(Step.GetPath()) + " ";
			if (Step.Value == &Value.Tree.Marks[0])
			{
				return EPropertyWalk::Stop;
			}
			return Step.Parent && Step.Property->IsA<FStructProperty>() ? EPropertyWalk::Skip : EPropertyWalk::Enter;
		});
	CHECK_FALSE(bFinished);
	CHECK(Paths == "Tree Tree.Children Tree.Children[0] Tree.Charm Tree.Marks[0] ");
}

TEST_CASE_METHOD(FPropertyFixture, "FReferenceFinder lists what an object refers to, within the limits it is given")
{
	UHarbour* Harbour = NewObject<UHarbour>(Package);
	UPebble* Own = NewObject<UPebble>(Harbour);
	UPebble* Deep = NewObject<UPebble>(Own);
	Harbour->Cargo.Add("Hold", {Own, Pebble, nullptr, Own});
	Own->Twin = Deep;
	Deep->Twin = Own;
	const auto Find = [Harbour](auto... Limits)
	{
		TArray<UObject*> Found;
		FReferenceFinder(Found, Limits...).FindReferences(Harbour);
		return Found;
	};

	CHECK(Find() == TArray<UObject*>{Own, Pebble});
	CHECK(Find(nullptr, false, false, true) == TArray<UObject*>{Own, Pebble, Deep});
	CHECK(Find(Harbour, true, false, true) == TArray<UObject*>{Own});
	CHECK(Find(Harbour, false, false, true) == TArray<UObject*>{Own, Deep});

	Harbour->Visitors = {Charm};
	CHECK(Find().Contains(Charm));
	CHECK_FALSE(Find(nullptr, true, false, false, true).Contains(Charm));
}
