#include "Misc/AutomationSpec.h"

#include "Misc/AutomationFramework.h"
#include "Misc/AutomationLatentCommands.h"

#include <atomic>

using namespace ZConstruct::Detail;

namespace ZConstruct::Detail
{
/** A Describe. The first is the spec itself. */
struct FSpecScope
{
	int32 Parent = INDEX_NONE;
	FString Name;
	TArray<FSpecStep> Before;
	TArray<FSpecStep> After;
};

struct FSpecExample
{
	int32 Scope;
	FString Name;
	FString Id;
	FCallSite Site;
	FSpecStep Step;
};
}

namespace
{
class FSpecStepCommand : public IAutomationLatentCommand
{
public:
	FSpecStepCommand(FAutomationTestBase& InSpec, FSpecStep InStep, bool bInSkipAfterError)
		: Spec(InSpec)
		, Step(MoveTemp(InStep))
		, bSkipAfterError(bInSkipAfterError)
	{
	}

	bool Update() override
	{
		if (!std::exchange(bHasStarted, true))
		{
			if (bSkipAfterError && Spec.HasAnyErrors())
			{
				return true;
			}
			Start();
		}
		if (*bIsDone)
		{
			return true;
		}
		const double Limit = Step.Timeout.GetTotalSeconds();
		if (GetCurrentRunTime() < Limit)
		{
			return false;
		}
		Spec.AddError(FString::Printf("A latent block timed out: it was not done after %g seconds.", Limit), 0);
		return true;
	}

private:
	void Start()
	{
		// The delegate shares the flag, so that it is harmless when it comes late. Blocks keep references to it.
		Done.BindLambda([bIsDone = bIsDone] { *bIsDone = true; });
		if (Step.Execution.IsSet())
		{
			Async(*Step.Execution,
				[Self = StaticCastSharedRef<FSpecStepCommand>(AsShared())] { Self->Step.Work(Self->Done); });
		}
		else
		{
			Step.Work(Done);
		}
	}

	FAutomationTestBase& Spec;
	FSpecStep Step;
	FDoneDelegate Done;
	TSharedRef<std::atomic<bool>> bIsDone = MakeShared<std::atomic<bool>>(false);
	bool bSkipAfterError;
	bool bHasStarted = false;
};

FString JoinSpecNames(const FString& Outer, const FString& Inner)
{
	return Outer.IsEmpty() || Inner.IsEmpty() ? Outer + Inner : Outer + "." + Inner;
}
}

struct FAutomationSpecBase::FDefinitions
{
	const FSpecExample* Find(const FString& Id) const
	{
		return Examples.FindByPredicate([&](const FSpecExample& It) { return It.Id == Id; });
	}

	TArray<FSpecScope> Scopes{FSpecScope()};
	TArray<FSpecExample> Examples;

	/** INDEX_NONE once Define has returned. */
	int32 OpenScope = 0;
};

FAutomationSpecBase::FAutomationSpecBase(const FString& InName, bool bInComplexTask)
	: FAutomationTestBase(InName, bInComplexTask)
{
}

FAutomationSpecBase::~FAutomationSpecBase() = default;

FAutomationSpecBase::FDefinitions& FAutomationSpecBase::GetDefinitions() const
{
	if (!Definitions)
	{
		Definitions = MakeUnique<FDefinitions>();
		const_cast<FAutomationSpecBase*>(this)->Define();
		Definitions->OpenScope = INDEX_NONE;
	}
	return *Definitions;
}

FAutomationSpecBase::FDefinitions& FAutomationSpecBase::GetOpenDefinitions()
{
	checkf(Definitions && Definitions->OpenScope != INDEX_NONE,
		"%s: Describe, It, BeforeEach and AfterEach belong in Define or in a Describe, not in a block that runs later",
		*TestName);
	return *Definitions;
}

void FAutomationSpecBase::Redefine()
{
	Definitions.Reset();
}

void FAutomationSpecBase::Describe(const FString& Description, const TFunction<void()>& Contents)
{
	FDefinitions& Open = GetOpenDefinitions();
	const int32 Parent = Open.OpenScope;
	const TGuardValue Guard(
		Open.OpenScope, Open.Scopes.Add({Parent, JoinSpecNames(Open.Scopes[Parent].Name, Description), {}, {}}));
	Contents();
}

void FAutomationSpecBase::AddExample(const FPlacedText& Description, FStep Step)
{
	FDefinitions& Open = GetOpenDefinitions();
	const FString Name = JoinSpecNames(Open.Scopes[Open.OpenScope].Name, Description.Text);
	FString Id = Name;
	for (int32 Number = 2; Id.IsEmpty() || Open.Find(Id); ++Number)
	{
		Id = FString::Printf("%s #%d", *Name, Number);
	}
	Open.Examples.Add({Open.OpenScope, Name, Id, Description.Site, MoveTemp(Step)});
}

void FAutomationSpecBase::AddBefore(FStep Step)
{
	FDefinitions& Open = GetOpenDefinitions();
	Open.Scopes[Open.OpenScope].Before.Add(MoveTemp(Step));
}

void FAutomationSpecBase::AddAfter(FStep Step)
{
	FDefinitions& Open = GetOpenDefinitions();
	Open.Scopes[Open.OpenScope].After.Add(MoveTemp(Step));
}

void FAutomationSpecBase::GetTests(TArray<FString>& OutBeautifiedNames, TArray<FString>& OutTestCommands) const
{
	for (const FSpecExample& Example : GetDefinitions().Examples)
	{
		OutBeautifiedNames.Add(Example.Name);
		OutTestCommands.Add(Example.Id);
	}
}

FString FAutomationSpecBase::GetTestSourceFileName(const FString& InTestName) const
{
	const FSpecExample* Example = GetDefinitions().Find(InTestName.RightChop(TestName.Len() + 1));
	return Example ? FString(Example->Site.File) : GetTestSourceFileName();
}

int32 FAutomationSpecBase::GetTestSourceFileLine(const FString& InTestName) const
{
	const FSpecExample* Example = GetDefinitions().Find(InTestName.RightChop(TestName.Len() + 1));
	return Example ? Example->Site.Line : GetTestSourceFileLine();
}

bool FAutomationSpecBase::RunTest(const FString& Parameters)
{
	const FDefinitions& All = GetDefinitions();
	const auto Enqueue = [this](TConstArrayView<FStep> Steps, bool bSkipAfterError)
	{
		for (const FStep& Step : Steps)
		{
			FAutomationTestFramework::Get().EnqueueLatentCommand(
				MakeShared<FSpecStepCommand>(*this, Step, bSkipAfterError));
		}
	};
	for (const FSpecExample& Example : All.Examples)
	{
		if (!Parameters.IsEmpty() && Parameters != Example.Id)
		{
			continue;
		}
		TArray<const FSpecScope*> InnermostFirst;
		for (int32 Scope = Example.Scope; Scope != INDEX_NONE; Scope = All.Scopes[Scope].Parent)
		{
			InnermostFirst.Add(&All.Scopes[Scope]);
		}
		for (int32 Index = InnermostFirst.Num() - 1; Index >= 0; --Index)
		{
			Enqueue(InnermostFirst[Index]->Before, bEnableSkipIfError);
		}
		Enqueue(MakeArrayView(&Example.Step, 1), bEnableSkipIfError);
		for (const FSpecScope* Scope : InnermostFirst)
		{
			Enqueue(Scope->After, false);
		}
	}
	return Parameters.IsEmpty() || All.Find(Parameters);
}

FSpecStep FAutomationSpecBase::MakeStep(FWork Work) const
{
	return MakeLatentStep(
		[Work = MoveTemp(Work)](const FDoneDelegate& Done)
		{
			Work();
			Done.Execute();
		});
}

FSpecStep FAutomationSpecBase::MakeStep(EAsyncExecution Execution, FWork Work) const
{
	return MakeStep(Execution, DefaultTimeout, MoveTemp(Work));
}

FSpecStep FAutomationSpecBase::MakeStep(EAsyncExecution Execution, FTimespan Timeout, FWork Work) const
{
	return MakeLatentStep(Execution, Timeout, MakeStep(MoveTemp(Work)).Work);
}

FSpecStep FAutomationSpecBase::MakeLatentStep(FLatentWork Work) const
{
	return MakeLatentStep(DefaultTimeout, MoveTemp(Work));
}

FSpecStep FAutomationSpecBase::MakeLatentStep(FTimespan Timeout, FLatentWork Work) const
{
	return {MoveTemp(Work), {}, Timeout};
}

FSpecStep FAutomationSpecBase::MakeLatentStep(EAsyncExecution Execution, FLatentWork Work) const
{
	return MakeLatentStep(Execution, DefaultTimeout, MoveTemp(Work));
}

FSpecStep FAutomationSpecBase::MakeLatentStep(EAsyncExecution Execution, FTimespan Timeout, FLatentWork Work) const
{
	return {MoveTemp(Work), Execution, Timeout};
}
