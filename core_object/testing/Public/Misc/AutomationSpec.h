#pragma once

#include "Async/Async.h"
#include "Misc/AutomationTestBase.h"

/** A latent step of a spec executes this when it has finished. Any thread may. */
DECLARE_DELEGATE(FDoneDelegate);

namespace ZConstruct::Detail
{
/** One block of a spec. */
struct FSpecStep
{
	TFunction<void(const FDoneDelegate&)> Work;
	TOptional<EAsyncExecution> Execution;
	FTimespan Timeout;
};
}

/**
 * A test in the style of a specification: write DEFINE_SPEC, and then its Define.
 *
 * Each It is a case. It runs after the BeforeEach blocks of every Describe around it, outermost first, and before the
 * AfterEach blocks, innermost first. A block's function may follow an EAsyncExecution, which says where to run it, and
 * an FTimespan, which says how long to wait. That of a Latent block takes an FDoneDelegate. An x switches a block off.
 */
class COREUOBJECT_API FAutomationSpecBase : public FAutomationTestBase, public TSharedFromThis<FAutomationSpecBase>
{
	using FPlacedText = ZConstruct::Detail::FPlacedText;
	using FStep = ZConstruct::Detail::FSpecStep;

public:
	FAutomationSpecBase(const FString& InName, bool bInComplexTask);
	~FAutomationSpecBase() override;

	bool RunTest(const FString& Parameters) override;
	void GetTests(TArray<FString>& OutBeautifiedNames, TArray<FString>& OutTestCommands) const override;

	using FAutomationTestBase::GetTestSourceFileLine;
	using FAutomationTestBase::GetTestSourceFileName;
	FString GetTestSourceFileName(const FString& InTestName) const override;
	int32 GetTestSourceFileLine(const FString& InTestName) const override;

	void Describe(const FString& Description, const TFunction<void()>& Contents);
	void xDescribe(const FString& /*Description*/, const TFunction<void()>& /*Contents*/) {}

#define ZC_SPEC_BLOCK(Name, Make) \
	template <class... T> \
	void Name##It(const FPlacedText& Description, T&&... Arguments) \
	{ \
		AddExample(Description, Make(Forward<T>(Arguments)...)); \
	} \
	template <class... T> \
	void Name##BeforeEach(T&&... Arguments) \
	{ \
		AddBefore(Make(Forward<T>(Arguments)...)); \
	} \
	template <class... T> \
	void Name##AfterEach(T&&... Arguments) \
	{ \
		AddAfter(Make(Forward<T>(Arguments)...)); \
	} \
	void x##Name##It(const auto&...) {} \
	void x##Name##BeforeEach(const auto&...) {} \
	void x##Name##AfterEach(const auto&...) {}
	ZC_SPEC_BLOCK(, MakeStep)
	ZC_SPEC_BLOCK(Latent, MakeLatentStep)
#undef ZC_SPEC_BLOCK

protected:
	virtual void Define() = 0;

	/** Forgets the cases, so that Define runs again when they are next needed. */
	void Redefine();

	/** How long a block may take, in real time, unless it says otherwise. */
	FTimespan DefaultTimeout = FTimespan::FromSeconds(30);

	/** Whether the BeforeEach and It blocks after an error are left out. AfterEach blocks always run. */
	bool bEnableSkipIfError = true;

private:
	using FWork = TFunction<void()>;
	using FLatentWork = TFunction<void(const FDoneDelegate&)>;
	struct FDefinitions;

	FStep MakeStep(FWork Work) const;
	FStep MakeStep(EAsyncExecution Execution, FWork Work) const;
	FStep MakeStep(EAsyncExecution Execution, FTimespan Timeout, FWork Work) const;
	FStep MakeLatentStep(FLatentWork Work) const;
	FStep MakeLatentStep(FTimespan Timeout, FLatentWork Work) const;
	FStep MakeLatentStep(EAsyncExecution Execution, FLatentWork Work) const;
	FStep MakeLatentStep(EAsyncExecution Execution, FTimespan Timeout, FLatentWork Work) const;

	void AddExample(const FPlacedText& Description, FStep Step);
	void AddBefore(FStep Step);
	void AddAfter(FStep Step);
	FDefinitions& GetDefinitions() const;
	FDefinitions& GetOpenDefinitions();

	mutable TUniquePtr<FDefinitions> Definitions;
};
