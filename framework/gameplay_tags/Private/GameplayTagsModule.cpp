#include "GameplayTagsModule.h"

#include "Misc/CoreDelegates.h"

FSimpleMulticastDelegate IGameplayTagsModule::OnGameplayTagTreeChanged;

FSimpleMulticastDelegate& UGameplayTagsManager::OnLastChanceToAddNativeTags()
{
	static FSimpleMulticastDelegate Delegate;
	return Delegate;
}

FSimpleMulticastDelegate& UGameplayTagsManager::OnDoneAddingNativeTagsDelegate()
{
	static FSimpleMulticastDelegate Delegate;
	return Delegate;
}

void UGameplayTagsManager::DoneAddingNativeTags()
{
	if (!bDoneAddingNativeTags)
	{
		bDoneAddingNativeTags = true;
		OnLastChanceToAddNativeTags().Broadcast();
		OnDoneAddingNativeTagsDelegate().Broadcast();
	}
}

static FDelegateHandle CallOrRegister(bool bHasPassed, FSimpleMulticastDelegate& Event, const FSimpleDelegate& Delegate)
{
	if (!bHasPassed)
	{
		return Event.Add(Delegate);
	}
	Delegate.ExecuteIfBound();
	return {};
}

FDelegateHandle UGameplayTagsManager::CallOrRegister_OnAddNativeTagsDelegate(const FSimpleDelegate& Delegate) const
{
	return CallOrRegister(bDoneAddingNativeTags, OnLastChanceToAddNativeTags(), Delegate);
}

FDelegateHandle UGameplayTagsManager::CallOrRegister_OnDoneAddingNativeTagsDelegate(
	const FSimpleDelegate& Delegate) const
{
	return CallOrRegister(bDoneAddingNativeTags, OnDoneAddingNativeTagsDelegate(), Delegate);
}

namespace
{
class FGameplayTagsModule final : public IGameplayTagsModule
{
public:
	// The manager starts here, on the game thread, so that no other thread is the first to ask for it.
	void StartupModule() override
	{
		EngineStarted = FCoreDelegates::OnPostEngineInit.AddUObject(
			&UGameplayTagsManager::Get(), &UGameplayTagsManager::DoneAddingNativeTags);
	}

	void ShutdownModule() override { FCoreDelegates::OnPostEngineInit.Remove(EngineStarted); }

private:
	FDelegateHandle EngineStarted;
};
}

IMPLEMENT_MODULE(FGameplayTagsModule, GameplayTags)
