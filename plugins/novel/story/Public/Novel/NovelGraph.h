#pragma once

#include "Novel/NovelVariable.h"

#include "NovelGraph.generated.h"

// One library serves the editor and the player, so these classes have the same layout whatever a project has set.
#pragma push_macro("WITH_EDITORONLY_DATA")
#undef WITH_EDITORONLY_DATA
#define WITH_EDITORONLY_DATA 1

class FNovelPlayback;
class UNovelNode;

/** A way from one node to another. */
UCLASS(meta = (DisplayName = "Exit"))
class NOVEL_API UNovelTransition : public UNovelPart
{
	GENERATED_BODY()

public:
	FString GetLabel() const override;
	void Check(TArray<FString>& OutErrors) const override;
	void PostInitProperties() override;

	UPROPERTY(Transient)
	bool bLeavesChoice = false;

	UPROPERTY()
	TObjectPtr<UNovelNode> Target;

	/** Otherwise the story goes on at once. */
	UPROPERTY(EditAnywhere, Category = "Exit", meta = (EditCondition = "!bLeavesChoice", EditConditionHides))
	bool bWaitsForClick = false;

	/** What the reader picks. */
	UPROPERTY(EditAnywhere, Category = "Exit", meta = (EditCondition = "bLeavesChoice", EditConditionHides))
	FNovelText Label;

	/** All must hold. */
	UPROPERTY()
	TArray<FNovelCondition> Conditions;
};

/**
 * One step of a story. A subclass that overrides Perform is a new node type: the editor lists it under its DisplayName,
 * makes its form from its editable properties, and saves it.
 */
UCLASS(Abstract)
class NOVEL_API UNovelNode : public UNovelPart
{
	GENERATED_BODY()

public:
	/** Runs as the story passes through. The node is shared by all readers, so change only the playback. */
	virtual void Perform(FNovelPlayback& /*Playback*/) const {}

	/** A few words for its box in the editor. */
	virtual FString GetSummary() const { return {}; }

	/** Whether the reader picks its exit. */
	virtual bool IsChoice() const { return false; }

	/** Whether a new exit from it waits for a click. */
	virtual bool PausesByDefault() const { return false; }

	FString GetLabel() const override;

	/** The exit whose target is highest comes first. Where they are level, as in a release, the stored order counts. */
	TArray<UNovelTransition*> GetExitsByPriority() const;

	UNovelTransition* AddExit(UNovelNode* Target);

	UPROPERTY()
	TArray<TObjectPtr<UNovelTransition>> Exits;

#if WITH_EDITORONLY_DATA
	UPROPERTY()
	FIntPoint Position = FIntPoint::ZeroValue;
#endif
};

/** Where its graph begins. */
UCLASS(HideDropdown, meta = (DisplayName = "Start"))
class NOVEL_API UNovelEntryNode : public UNovelNode
{
	GENERATED_BODY()
};

/** Nodes, of which exactly one is the entry. This class itself is the project graph, which starts the scenes. */
UCLASS()
class NOVEL_API UNovelGraph : public UNovelPart
{
	GENERATED_BODY()

public:
	FString GetLabel() const override { return TEXT("Project"); }

	/** Whether it can hold a node of that class, besides its entry. */
	virtual bool Accepts(const UClass* NodeClass) const;

	UNovelNode* GetEntry() const;
	UNovelNode* AddNode(const UClass* NodeClass);

	/** Each node that the entry leads to, with the one before it on a shortest way there. */
	TMap<const UNovelNode*, const UNovelNode*> FindReachable() const;

	UPROPERTY()
	TArray<TObjectPtr<UNovelNode>> Nodes;
};

/** A stretch of the story with a stage of its own, which starts empty. */
UCLASS()
class NOVEL_API UNovelScene : public UNovelGraph
{
	GENERATED_BODY()

public:
	FString GetLabel() const override;
	bool Accepts(const UClass* NodeClass) const override;

	/** The assets of the nodes that its entry leads to. */
	TSet<FString> FindNeededAssets() const;

#if WITH_EDITORONLY_DATA
	/** For you alone. The reader never sees it. */
	UPROPERTY(EditAnywhere, Category = "Scene")
	FString Title;
#endif
};

#pragma pop_macro("WITH_EDITORONLY_DATA")
