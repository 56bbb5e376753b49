#pragma once

#include "CoreMinimal.h"
#include "UObject/Interface.h"
#include "UObject/Object.h"
#include "UObject/ScriptInterface.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "GcTypes.generated.h"

class UGcNode;

UINTERFACE()
class UGcTagged : public UInterface
{
	GENERATED_BODY()
};

class IGcTagged
{
	GENERATED_BODY()
};

USTRUCT()
struct FGcLink
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Weight = 0;

	UPROPERTY()
	TObjectPtr<UGcNode> Target;

	bool operator==(const FGcLink& Other) const { return Weight == Other.Weight && Target == Other.Target; }
	friend uint32 GetTypeHash(const FGcLink& Link) { return GetTypeHash(Link.Target); }
};

USTRUCT()
struct FGcLongLink : public FGcLink
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<UGcNode> Second;
};

USTRUCT()
struct FGcTree
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FGcTree> Branches;

	UPROPERTY()
	TObjectPtr<UGcNode> Fruit;
};

/** Holds its object outside any property. */
USTRUCT()
struct FGcPouch
{
	GENERATED_BODY()

	void AddStructReferencedObjects(FReferenceCollector& Collector) { Collector.AddReferencedObject(Hidden); }

	UGcNode* Hidden = nullptr;
};

template <>
struct TStructOpsTypeTraits<FGcPouch> : TStructOpsTypeTraitsBase2<FGcPouch>
{
	enum
	{
		WithAddStructReferencedObjects = true
	};
};

USTRUCT()
struct FGcBigPouch : public FGcPouch
{
	GENERATED_BODY()
};

UCLASS()
class UGcNode : public UObject, public IGcTagged
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UGcNode> Next;

	UPROPERTY()
	TWeakObjectPtr<UGcNode> Observed;

	UPROPERTY()
	int32 Id = 0;
};

UCLASS()
class UGcLeaf : public UGcNode
{
	GENERATED_BODY()
};

UCLASS()
class UGcPlain : public UObject
{
	GENERATED_BODY()
};

/** Every kind of reference whose stores the write barrier sees. */
UCLASS()
class UGcWatched : public UGcNode
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UGcNode> Fixed[2];

	UPROPERTY()
	FGcLongLink Link;

	UPROPERTY()
	FGcLink FixedLinks[2];

	UPROPERTY()
	TScriptInterface<IGcTagged> Tagged;

	UPROPERTY()
	TSubclassOf<UObject> Kind;

	UPROPERTY()
	TOptional<TObjectPtr<UGcNode>> Maybe;

	UPROPERTY()
	TArray<TObjectPtr<UGcNode>> Array;

	UPROPERTY()
	TArray<FGcLink> Links;

	UPROPERTY()
	TSet<TObjectPtr<UGcNode>> Set;

	UPROPERTY()
	TSet<FGcLink> LinkSet;

	UPROPERTY()
	TMap<FName, TObjectPtr<UGcNode>> ByName;

	UPROPERTY()
	TMap<TObjectPtr<UGcNode>, TObjectPtr<UGcNode>> Map;
};

UCLASS()
class UGcRaw : public UGcNode
{
	GENERATED_BODY()

public:
	UPROPERTY()
	UGcNode* Raw = nullptr;

	UPROPERTY()
	TArray<UGcNode*> RawArray;
};

/** Declares only a reference that the barrier sees, and inherits some that it does not. */
UCLASS()
class UGcSubRaw : public UGcRaw
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UGcNode> Own;
};

/** Unlike UGcNested, it has no struct that holds itself. */
UCLASS()
class UGcGrouped : public UGcNode
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TMap<int32, TArray<TObjectPtr<UGcNode>>> Groups;
};

UCLASS()
class UGcNested : public UGcNode
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FGcTree Tree;

	UPROPERTY()
	TMap<int32, TArray<TObjectPtr<UGcNode>>> Groups;
};

UCLASS()
class UGcStandard : public UGcNode
{
	GENERATED_BODY()

public:
	UPROPERTY()
	std::vector<TObjectPtr<UGcNode>> Vector;

	UPROPERTY()
	std::array<UGcNode*, 2> Pair = {};

	UPROPERTY()
	std::optional<FGcLink> Maybe;

	UPROPERTY()
	std::set<UGcNode*> Set;

	UPROPERTY()
	std::map<UGcNode*, TObjectPtr<UGcNode>> Map;

	UPROPERTY()
	std::unordered_map<int32, std::vector<UGcNode*>> Groups;
};

UCLASS()
class UGcReporter : public UGcNode
{
	GENERATED_BODY()

public:
	static void AddReferencedObjects(UObject* Object, FReferenceCollector& Collector)
	{
		auto* This = CastChecked<UGcReporter>(Object);
		Collector.AddReferencedObject(This->Hidden);
		Collector.AddReferencedObjects(This->HiddenArray);
		Collector.AddReferencedObjects(This->HiddenSet);
		Collector.AddReferencedObjects(This->HiddenMap);
		Collector.AddPropertyReferences(FGcLink::StaticStruct(), &This->HiddenLink);
		Collector.AllowEliminatingReferences(false);
		Collector.AddReferencedObject(This->Pinned);
	}

	UPROPERTY()
	FGcPouch Pouch;

	UPROPERTY()
	TArray<FGcBigPouch> Pouches;

	UGcNode* Hidden = nullptr;
	TArray<TObjectPtr<UGcNode>> HiddenArray;
	TSet<UGcNode*> HiddenSet;
	TMap<UGcNode*, TObjectPtr<UGcNode>> HiddenMap;
	FGcLink HiddenLink;
	UGcNode* Pinned = nullptr;
};

UCLASS()
class UGcSubReporter : public UGcReporter
{
	GENERATED_BODY()
};

/** Runs what a test gives it at each step of its life. */
UCLASS()
class UGcScripted : public UGcNode
{
	GENERATED_BODY()

public:
	using FScript = TFunction<void(FStringView Step, UGcScripted* Object)>;

	UGcScripted() { Run("Construct"); }
	~UGcScripted() override { Run("Destruct"); }

	void BeginDestroy() override
	{
		Run("BeginDestroy");
		Super::BeginDestroy();
	}

	bool IsReadyForFinishDestroy() override { return NumRefusals-- <= 0; }

	void FinishDestroy() override
	{
		Run("FinishDestroy");
		Super::FinishDestroy();
	}

	static void AddReferencedObjects(UObject* Object, FReferenceCollector& /*Collector*/)
	{
		CastChecked<UGcScripted>(Object)->Run("AddReferencedObjects");
	}

	UFUNCTION()
	void Call() { Run("Call"); }

	static inline FScript Script;
	int32 NumRefusals = 0;

private:
	void Run(FStringView Step)
	{
		if (Script && !HasAnyFlags(RF_ClassDefaultObject))
		{
			Script(Step, this);
		}
	}
};

/** Overrides no step of destruction but the question. */
UCLASS()
class UGcReluctant : public UObject
{
	GENERATED_BODY()

public:
	bool IsReadyForFinishDestroy() override { return bIsReady; }

	bool bIsReady = true;
};

UCLASS()
class UGcAssembly : public UObject
{
	GENERATED_BODY()

public:
	UGcAssembly() { Part = CreateDefaultSubobject<UGcNode>("Part"); }

	UPROPERTY()
	TObjectPtr<UGcNode> Part;
};

UCLASS()
class UGcHuge : public UGcNode
{
	GENERATED_BODY()

public:
	uint8 Padding[70'000];

	UPROPERTY()
	TArray<TObjectPtr<UGcNode>> Array;
};
