#include "Novel/NovelProblems.h"

#include "UObject/PropertyWalker.h"
#include "UObject/UnrealType.h"

namespace
{
/** If the conditions on a variable can hold together, they do at or next to one of the values that they name. */
TArray<FString> ListTellingValues(const UNovelVariable& Variable, const TArray<FNovelCondition>& Conditions)
{
	TArray<FString> Values = Variable.GetValues();
	FString Unlike = "?";
	for (const FNovelCondition& Condition : Conditions)
	{
		const TResult<FString> Value = Variable.Parse(Condition.Value);
		if (Condition.Variable != &Variable || !Value)
		{
			continue;
		}
		Unlike += Values.Add_GetRef(*Value);
		if (const double Number = FCString::Atod(**Value); Variable.IsNumber())
		{
			const double Step = Variable.Type == ENovelType::Int ? 1 : FMath::Abs(Number) * 1e-13 + 1e-200;
			Values.Append({FString::Printf("%.17g", Number - Step), FString::Printf("%.17g", Number + Step)});
		}
	}
	if (Variable.Type == ENovelType::String)
	{
		Values.Add(Unlike);
	}
	return Values;
}

bool CanHoldTogether(const UNovelTransition& First, const UNovelTransition& Second)
{
	TArray<FNovelCondition> All = First.Conditions;
	All.Append(Second.Conditions);
	const auto IsImpossible = [&](const FNovelCondition& One)
	{
		const auto SuitsAll = [&](const FString& Value)
		{
			return !All.ContainsByPredicate(
				[&](const FNovelCondition& It) { return It.Variable == One.Variable && !It.HoldsFor(Value); });
		};
		return !One.Variable || !ListTellingValues(*One.Variable, All).ContainsByPredicate(SuitsAll);
	};
	return !All.ContainsByPredicate(IsImpossible);
}

/** The one value of the variable that lets the exit hold. Unset if it asks for none. */
TOptional<FString> FindRequiredValue(const UNovelTransition& Exit, const UNovelVariable* Variable)
{
	for (const FNovelCondition& Condition : Exit.Conditions)
	{
		if (Condition.Variable == Variable && Condition.Comparison == ENovelComparison::Equal && Condition.Check())
		{
			return *Variable->Parse(Condition.Value);
		}
	}
	return {};
}

/** The node that always follows at once, if there is one. */
const UNovelNode* FindInstantSuccessor(const UNovelNode& Node)
{
	if (Node.Exits.IsEmpty() || Node.IsChoice() || Node.IsA<UNovelStartSceneNode>())
	{
		return nullptr;
	}
	const UNovelTransition* First = Node.GetExitsByPriority()[0];
	return First->bWaitsForClick || !First->Conditions.IsEmpty() ? nullptr : First->Target.Get();
}

class FProblemFinder
{
public:
	explicit FProblemFinder(const UNovel& InNovel)
		: Novel(InNovel)
		, Unused(FindUnusedNovelParts(InNovel))
	{
	}

	void Visit(UNovelPart& Part)
	{
		TArray<FString> Errors;
		Part.Check(Errors);
		if (const auto* Variable = Cast<UNovelVariable>(&Part);
			Variable && VariablesByName.FindOrAdd(Variable->Name, Variable) != Variable)
		{
			Errors.Add("Another variable is called " + Variable->Name + " too.");
		}
		for (FString& Error : Errors)
		{
			Add("incomplete", true, Part, MoveTemp(Error));
		}
		CheckAssets(Part);
		Part.ForEachText([&](const FNovelText& Text) { CheckTranslations(Part, Text); });
		if (Part.IsA<UNovelScene>() && Unused.Contains(&Part))
		{
			Add("unreachable", false, Part, "Nothing that the project graph reaches plays this scene.");
		}
		if (const auto* Graph = Cast<UNovelGraph>(&Part))
		{
			CheckGraph(*Graph);
		}
	}

	TArray<FNovelProblem> Problems;

private:
	void Add(const TCHAR* Kind, bool bIsError, const UNovelPart& Part, FString Message)
	{
		Problems.Add({Kind, bIsError && !Unused.Contains(&Part), &Part, MoveTemp(Message)});
	}

	void CheckAssets(const UNovelPart& Part)
	{
		TSet<FString> Paths;
		Part.GetAssets(Paths);
		for (const FString& Path : Paths)
		{
			if (!Novel.Assets.Contains(Path))
			{
				// A sprite matters only to the nodes that show it.
				Add("missing-asset", !Part.IsA<UNovelCharacter>(), Part, "There is no asset called " + Path + ".");
			}
		}
	}

	void CheckTranslations(const UNovelPart& Part, const FNovelText& Text)
	{
		for (const FNovelLanguage& Language : Novel.Translations)
		{
			if (!Text.Source.IsEmpty() && Language.Texts.FindRef(Text.Key).IsEmpty())
			{
				Add("missing-translation", false, Part, "This has no translation into " + Language.Name + ".");
			}
		}
	}

	void CheckGraph(const UNovelGraph& Graph)
	{
		const TMap<const UNovelNode*, const UNovelNode*> Reached = Graph.FindReachable();
		TMap<const UNovelNode*, const UNovelNode*> WalkedFrom;
		for (const UNovelNode* Node : Graph.Nodes)
		{
			if (!Reached.Contains(Node))
			{
				Add("unreachable", false, *Node, "No way leads here from the start.");
			}
			CheckExits(*Node);

			const UNovelNode* Next = Node;
			const bool bIsNew = !WalkedFrom.Contains(Node);
			for (; Next && !WalkedFrom.Contains(Next); Next = FindInstantSuccessor(*Next))
			{
				WalkedFrom.Add(Next, Node);
			}
			if (bIsNew && Next && WalkedFrom[Next] == Node)
			{
				Add("endless-loop", true, *Next, "The story comes back here for ever, and never waits for the reader.");
			}
		}
	}

	void CheckExits(const UNovelNode& Node)
	{
		if (Node.IsChoice() || Node.Exits.Num() < 2)
		{
			return;
		}
		const TArray<UNovelTransition*> Exits = Node.GetExitsByPriority();

		// A hub may have an exit for each value of one variable. Those that require different values are not compared.
		const UNovelVariable* Switch =
			Exits[0]->Conditions.IsEmpty() ? nullptr : Exits[0]->Conditions[0].Variable.Get();
		TMap<FString, TArray<const UNovelTransition*>> ByValue;
		TArray<const UNovelTransition*> ForAnyValue;
		TArray<const UNovelTransition*> Earlier;
		for (const UNovelTransition* Exit : Exits)
		{
			const TOptional<FString> Value = FindRequiredValue(*Exit, Switch);
			TArray<const UNovelTransition*>& Group = Value ? ByValue.FindOrAdd(*Value) : ForAnyValue;
			if (WarnOfRival(*Exit, Value ? Group : Earlier) || (Value && WarnOfRival(*Exit, ForAnyValue)))
			{
				return;
			}
			Group.Add(Earlier.Add_GetRef(Exit));
		}
	}

	bool WarnOfRival(const UNovelTransition& Exit, const TArray<const UNovelTransition*>& Higher)
	{
		const auto* Rival =
			Higher.FindByPredicate([&](const UNovelTransition* It) { return CanHoldTogether(*It, Exit); });
		if (Rival)
		{
			Add("ambiguous-exits", false, *CastChecked<UNovelNode>(Exit.GetOuter()),
				"Two exits can hold at once. Then the one to " + (*Rival)->Target->GetLabel() + " wins over the one to "
					+ Exit.Target->GetLabel() + ", which is lower.");
		}
		return Rival != nullptr;
	}

	const UNovel& Novel;
	const TSet<const UNovelPart*> Unused;
	TMap<FString, const UNovelVariable*> VariablesByName;
};
}

FString FNovelProblem::ToString() const
{
	return Subject->GetPlace() + (bIsError ? ": error: " : ": warning: ") + Message;
}

TArray<FNovelProblem> FindNovelProblems(const UNovel& Novel)
{
	FProblemFinder Finder(Novel);
	Novel.ForEachPart([&](UNovelPart& Part) { Finder.Visit(Part); });
	TArray<FNovelProblem> Problems = Finder.Problems.FilterByPredicate([](const auto& It) { return It.bIsError; });
	Finder.Problems.RemoveAll([](const FNovelProblem& It) { return It.bIsError; });
	Problems.Append(MoveTemp(Finder.Problems));
	return Problems;
}

TSet<const UNovelPart*> FindUnusedNovelParts(const UNovel& Novel)
{
	// A graph is followed through its entry alone, so a node counts only if an exit leads to it.
	TArray<const UNovelPart*> Queue = {Novel.ProjectGraph};
	TSet<const UNovelPart*> Used = {&Novel, Novel.ProjectGraph};
	const auto Reach = [&](const UNovelPart* Part)
	{
		if (Part && !Used.Contains(Part))
		{
			Used.Add(Queue.Add_GetRef(Part));
		}
	};
	while (!Queue.IsEmpty())
	{
		const UNovelPart* Part = Queue.Pop();
		if (const auto* Graph = Cast<UNovelGraph>(Part))
		{
			Reach(Graph->GetEntry());
			continue;
		}
		for (const FProperty* Property : TFieldRange<FProperty>(Part->GetClass()))
		{
			ForEachObjectReference(
				Property, Part, [&](const FObjectReferenceVisit& It) { Reach(Cast<UNovelPart>(It.Object)); });
		}
	}

	TSet<const UNovelPart*> Unused;
	Novel.ForEachPart(
		[&](const UNovelPart& Part)
		{
			if (!Used.Contains(&Part) && !Part.IsA<UNovelVariable>() && !Part.IsA<UNovelAsset>())
			{
				Unused.Add(&Part);
			}
		});
	return Unused;
}
