#include "Novel/Novel.h"

FString UNovelTransition::GetLabel() const
{
	return bLeavesChoice && !Label.Source.IsEmpty() ? "Exit: " + Label.Source : Super::GetLabel();
}

void UNovelTransition::Check(TArray<FString>& OutErrors) const
{
	if (bLeavesChoice && Label.Source.IsEmpty())
	{
		OutErrors.Add("This exit of a choice has no label for the reader to pick.");
	}
	for (const FNovelCondition& Condition : Conditions)
	{
		if (const FStatus Status = Condition.Check(); !Status)
		{
			OutErrors.Add(Status.GetError());
		}
	}
}

void UNovelTransition::PostInitProperties()
{
	Super::PostInitProperties();
	const auto* Node = Cast<UNovelNode>(GetOuter());
	bLeavesChoice = Node && Node->IsChoice();
}

FString UNovelNode::GetLabel() const
{
	constexpr int32 MaxBytes = 48;
	FString Summary = GetSummary().Replace("\n", " ");
	if (int32 Length = MaxBytes; Summary.Len() > Length)
	{
		while (Length > 0 && (Summary[Length] & 0xC0) == 0x80)
		{
			--Length;
		}
		Summary = Summary.Left(Length) + TEXT("…");
	}
	return Summary.IsEmpty() ? Super::GetLabel() : Super::GetLabel() + " (" + Summary + ")";
}

TArray<UNovelTransition*> UNovelNode::GetExitsByPriority() const
{
	TArray<UNovelTransition*> Sorted(Exits);
	Sorted.StableSort([](const UNovelTransition& A, const UNovelTransition& B)
		{ return A.Target->Position.Y < B.Target->Position.Y; });
	return Sorted;
}

UNovelTransition* UNovelNode::AddExit(UNovelNode* Target)
{
	auto* Exit = CastChecked<UNovelTransition>(GetNovel()->NewPart(this, UNovelTransition::StaticClass()));
	Exit->Target = Target;
	Exit->bWaitsForClick = PausesByDefault();
	Exits.Add(Exit);
	return Exit;
}

bool UNovelGraph::Accepts(const UClass* NodeClass) const
{
	return NodeClass->IsChildOf<UNovelStartSceneNode>();
}

UNovelNode* UNovelGraph::GetEntry() const
{
	const auto* Found = Nodes.FindByPredicate([](const UNovelNode* It) { return It->IsA<UNovelEntryNode>(); });
	return Found ? Found->Get() : nullptr;
}

UNovelNode* UNovelGraph::AddNode(const UClass* NodeClass)
{
	return Nodes.Add_GetRef(CastChecked<UNovelNode>(GetNovel()->NewPart(this, NodeClass)));
}

TMap<const UNovelNode*, const UNovelNode*> UNovelGraph::FindReachable() const
{
	TArray<const UNovelNode*> Queue = {GetEntry()};
	TMap<const UNovelNode*, const UNovelNode*> Reached = {{Queue[0], nullptr}};
	for (int32 Index = 0; Index < Queue.Num(); ++Index)
	{
		const UNovelNode* Node = Queue[Index];
		for (const UNovelTransition* Exit : Node->GetExitsByPriority())
		{
			if (!Reached.Contains(Exit->Target))
			{
				Reached.Add(Queue.Add_GetRef(Exit->Target), Node);
			}
		}
	}
	return Reached;
}

FString UNovelScene::GetLabel() const
{
	return Title.IsEmpty() ? GetName() : Title;
}

bool UNovelScene::Accepts(const UClass* NodeClass) const
{
	return NodeClass->IsChildOf<UNovelNode>() && !NodeClass->IsChildOf<UNovelEntryNode>() && !Super::Accepts(NodeClass);
}

TSet<FString> UNovelScene::FindNeededAssets() const
{
	TSet<FString> Paths;
	for (const auto& [Node, Before] : FindReachable())
	{
		Node->ForEachPart([&](const UNovelPart& Part) { Part.GetAssets(Paths); });
	}
	return Paths;
}
