// Usage: bench_novel
// The processor time for each node of a story of 10,000 nodes, against one of 1,000.

#include "Benchmark.h"
#include "Misc/FileHelper.h"
#include "Misc/ScopeExit.h"
#include "Novel/NovelProblems.h"
#include "Novel/NovelProject.h"
#include "UObject/GarbageCollection.h"
#include "UObject/ObjectSystem.h"

#include <ctime>
#include <filesystem>

namespace
{
/** Writes one scene of episodes, with a hub that picks one by its number. The cast and the rest grow with it. */
class FStoryWriter
{
public:
	explicit FStoryWriter(int32 NumNodes)
		: Novel(UNovel::Create("A long story"))
		, Scene(Novel->AddScene("All of it"))
	{
		auto* Starter =
			CastChecked<UNovelStartSceneNode>(Novel->ProjectGraph->AddNode(UNovelStartSceneNode::StaticClass()));
		Starter->Scene = Scene;
		Novel->ProjectGraph->GetEntry()->AddExit(Starter);
		Day = AddVariable("Day", ENovelType::Int);
		for (int32 Episode = 0; Scene->Nodes.Num() < NumNodes; ++Episode)
		{
			AddEpisode(Episode);
		}

		// Nine texts in ten are translated.
		Novel->GatherTexts();
		FNovelLanguage Russian{.Code = "ru", .Name = "Русский", .Texts = {}};
		int32 Count = 0;
		for (const auto& [Key, Words] : Novel->SourceLanguage.Texts)
		{
			if (++Count % 10 != 0)
			{
				Russian.Texts.Add(Key, "Перевод: " + Words);
			}
		}
		Novel->Translations.Add(MoveTemp(Russian));
	}

	void Save(const FString& Folder) const
	{
		const FNovelProject Project{.Folder = Folder, .Novel = TStrongObjectPtr<UNovel>(Novel)};
		FFileHelper::SaveTextAtomically(Project.GetFile(), *Project.ToJson()).Check();
		for (const FString& Picture : Pictures)
		{
			FFileHelper::SaveTextAtomically(Project.GetAssetsFolder() / Picture, "GIF8").Check();
		}
	}

private:
	template <class T>
	T* Add(UNovelNode* After)
	{
		T* Node = CastChecked<T>(Scene->AddNode(T::StaticClass()));
		Node->Position = FIntPoint(Scene->Nodes.Num() % 50 * 280, Scene->Nodes.Num() * 7);
		After->AddExit(Node);
		return Node;
	}

	UNovelVariable* AddVariable(const FString& Name, ENovelType Type)
	{
		UNovelVariable* Variable = Novel->Variables.Add_GetRef(Novel->NewPart<UNovelVariable>());
		Variable->Name = Name;
		Variable->Type = Type;
		return Variable;
	}

	UNovelNode* AddLines(UNovelNode* After, int32 Count)
	{
		for (; Count > 0; --Count)
		{
			auto* Text = Add<UNovelTextNode>(After);
			Text->Speaker = Count % 3 == 0 ? nullptr : Novel->Characters.Last();
			Text->Line.Source = FString::Printf(
				"By evening the tide had turned, and line %d was still to be said.", Scene->Nodes.Num());
			After = Text;
		}
		return After;
	}

	UNovelNode* AddChange(UNovelNode* After, UNovelVariable* Variable)
	{
		auto* Change = Add<UNovelSetVariableNode>(After);
		Change->Variable = Variable;
		Change->Operation = ENovelOperation::Add;
		Change->Value = "1";
		return Change;
	}

	/** Fifty nodes: a picture, a character, lines, a choice of three, and a fork on what was chosen. */
	void AddEpisode(int32 Episode)
	{
		const FString Number = LexToString(Episode);
		if (Episode % 5 == 0)
		{
			UNovelCharacter* Character = Novel->Characters.Add_GetRef(Novel->NewPart<UNovelCharacter>());
			Character->Name.Source = "Person " + Number;
			Character->Sprites.Add({.Name = "calm", .Picture = Pictures.Add_GetRef("person" + Number + ".gif")});
		}
		UNovelVariable* Trust = AddVariable("Trust " + Number, ENovelType::Int);
		UNovelNode* Hub = Scene->GetEntry();
		auto* Background = Add<UNovelBackgroundNode>(Hub);
		Hub->Exits.Last()->Conditions.Add({.Variable = Day, .Comparison = ENovelComparison::Equal, .Value = Number});
		Background->Picture = Pictures.Add_GetRef("place" + Number + ".gif");
		auto* Entrance = Add<UNovelCharacterNode>(Background);
		Entrance->Character = Novel->Characters.Last();

		auto* Choice = Add<UNovelChoiceNode>(AddLines(Entrance, 15));
		Choice->Question.Source = "What now?";
		UNovelNode* Fork = AddLines(AddChange(AddLines(Choice, 6), Trust), 1);
		AddLines(Choice, 6)->AddExit(Fork);
		AddLines(Choice, 6)->AddExit(Fork);
		for (UNovelTransition* Exit : Choice->Exits)
		{
			Exit->Label.Source = "Take " + Exit->GetName();
		}

		UNovelNode* End = AddChange(AddLines(Fork, 6), Day);
		AddLines(Fork, 5)->AddExit(End);
		Fork->Exits[0]->Conditions.Add({.Variable = Trust, .Comparison = ENovelComparison::Greater, .Value = "0"});
		Fork->Exits[1]->Conditions.Add({.Variable = Trust, .Comparison = ENovelComparison::LessOrEqual, .Value = "0"});
		End->AddExit(Hub);
	}

	UNovel* Novel;
	UNovelScene* Scene;
	UNovelVariable* Day = nullptr;
	TArray<FString> Pictures;
};

FNovelProject LoadAndCheck(const FString& Folder)
{
	FNovelProject Project = *FNovelProject::Load(Folder);
	const TArray<FNovelProblem> Problems = FindNovelProblems(*Project.Novel);
	const auto IsUnexpected = [](const FNovelProblem& It) { return FStringView(It.Kind) != "missing-translation"; };
	if (Problems.IsEmpty() || Problems.ContainsByPredicate(IsUnexpected))
	{
		FStatus::Error(Folder + " does not have the problems that it was written with").Check();
	}
	return Project;
}

/** A trial is too long to escape other programs, which would fall mostly on the larger story. */
double ProcessorSecondsOf(TFunctionRef<void()> Body)
{
	const std::clock_t Start = std::clock();
	Body();
	return static_cast<double>(std::clock() - Start) / CLOCKS_PER_SEC;
}

double MicrosecondsPerNode(double Seconds, const FNovelProject& Project)
{
	return Seconds * 1e6 / Project.Novel->Scenes[0]->Nodes.Num();
}

Bench::FTrial Opening(const FString& Folder)
{
	return [Folder]
	{
		CollectGarbage(RF_NoFlags);
		FNovelProject Project;
		const double Seconds = ProcessorSecondsOf([&] { Project = LoadAndCheck(Folder); });
		return MicrosecondsPerNode(Seconds, Project);
	};
}

/** What the editor does to the whole story after an edit, short of writing the file. */
Bench::FTrial Editing(const FString& Folder)
{
	return [Project = LoadAndCheck(Folder)]
	{
		const auto Follow = [&]
		{
			Project.Novel->GatherTexts();
			Bench::DoNotOptimize(FindNovelProblems(*Project.Novel).Num());
			Bench::DoNotOptimize(Project.ToJson()->Len());
		};
		return MicrosecondsPerNode(ProcessorSecondsOf(Follow), Project);
	};
}
}

int main()
{
	const FObjectSystem System;
	const FString Root =
		FString(std::filesystem::temp_directory_path().c_str()) / "novel-" + FGuid::NewGuid().ToString();
	ON_SCOPE_EXIT
	{
		IFileManager::Get().DeleteDirectory(*Root, false, true);
	};
	const FString Large = Root / "large";
	const FString Small = Root / "small";
	FStoryWriter(10'000).Save(Large);
	FStoryWriter(1'000).Save(Small);

	const std::vector<double> Open = Bench::BestOfEach({Opening(Large), Opening(Small)});
	Bench::PrintRow({.Name = "load and check a novel of 10,000 nodes, per node",
		.Peer = "one of 1,000",
		.Ours = Open[0],
		.Theirs = Open[1],
		.Target = 1.5,
		.Unit = "us"});
	const std::vector<double> Edit = Bench::BestOfEach({Editing(Large), Editing(Small)});
	Bench::PrintRow({.Name = "check and serialize it after an edit, per node",
		.Peer = "one of 1,000",
		.Ours = Edit[0],
		.Theirs = Edit[1],
		.Unit = "us"});
	return 0;
}
