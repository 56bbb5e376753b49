#include "Containers/Array.h"
#include "Delegates/DelegateBase.h"

#include <utility>

using ZConstruct::Detail::FDelegateBinding;

/**
 * Lives apart from its delegate, so that a listener may move or destroy that in the middle of a broadcast.
 * While it is in use, a removal only leaves a null behind: no index changes, and no running binding is freed.
 */
class FMulticastDelegateBase::FListeners
{
public:
	/** The last use to end tidies up, and frees the list if the delegate has let go of it. */
	class FUse
	{
	public:
		explicit FUse(FListeners& InList)
			: List(InList)
		{
			++List.NumUses;
		}
		~FUse() { List.EndUse(); }
		UE_NONCOPYABLE(FUse)

	private:
		FListeners& List;
	};

	int32 RemoveWhere(const auto& Matches)
	{
		const FUse Use(*this);
		const int32 NumBefore = Removed.Num();
		for (FDelegateBinding*& Binding : Bindings)
		{
			if (Binding && Matches(*Binding))
			{
				Removed.Add(std::exchange(Binding, nullptr));
			}
		}
		return Removed.Num() - NumBefore;
	}

	/** Dropping the dead each time the list has doubled keeps it bounded, at a constant average cost. */
	void Add(FDelegateBinding* Binding)
	{
		const FUse Use(*this);
		Bindings.Add(Binding);
		if (Bindings.Num() > NextPurgeAt)
		{
			const int32 NumDead = RemoveWhere([](const FDelegateBinding& Old) { return !Old.IsAlive(); });
			NextPurgeAt = (Bindings.Num() - NumDead) * 2 + 4;
		}
	}

	void Abandon()
	{
		bAbandoned = true;
		RemoveWhere([](const FDelegateBinding&) { return true; });
	}

	TArray<FDelegateBinding*> Bindings;

private:
	void EndUse()
	{
		if (--NumUses > 0 || (Removed.IsEmpty() && !bAbandoned))
		{
			return;
		}
		const TArray<FDelegateBinding*> Released = MoveTemp(Removed);
		Bindings.Remove(nullptr);
		if (bAbandoned)
		{
			delete this;
		}
		// Last, since destroying what a lambda captured runs user code, which may come back to the delegate.
		for (FDelegateBinding* Binding : Released)
		{
			Binding->Release();
		}
	}

	TArray<FDelegateBinding*> Removed;
	int32 NextPurgeAt = 4;
	int32 NumUses = 0;
	bool bAbandoned = false;
};

FMulticastDelegateBase::FMulticastDelegateBase(const FMulticastDelegateBase& Other)
{
	Other.ForEachListener([this](const FDelegateBinding& Binding) { AddBinding(Binding.Clone()); });
}

FMulticastDelegateBase::FMulticastDelegateBase(FMulticastDelegateBase&& Other) noexcept
	: Listeners(std::exchange(Other.Listeners, nullptr))
{
}

FMulticastDelegateBase& FMulticastDelegateBase::operator=(const FMulticastDelegateBase& Other)
{
	if (this != &Other)
	{
		*this = FMulticastDelegateBase(Other);
	}
	return *this;
}

FMulticastDelegateBase& FMulticastDelegateBase::operator=(FMulticastDelegateBase&& Other) noexcept
{
	FMulticastDelegateBase Held(MoveTemp(Other));
	std::swap(Listeners, Held.Listeners);
	return *this;
}

FMulticastDelegateBase::~FMulticastDelegateBase()
{
	Clear();
}

bool FMulticastDelegateBase::IsBound() const
{
	return Listeners
		&& Listeners->Bindings.ContainsByPredicate(
			[](const FDelegateBinding* Binding) { return Binding && Binding->IsAlive(); });
}

bool FMulticastDelegateBase::IsBoundToObject(const void* Object) const
{
	const auto IsMatch = [Object](const FDelegateBinding* Binding)
	{ return Binding && Binding->HasObject(Object) && Binding->IsAlive(); };
	return Listeners && Listeners->Bindings.ContainsByPredicate(IsMatch);
}

bool FMulticastDelegateBase::Remove(FDelegateHandle Handle)
{
	// A delegate that was added twice is there twice under one handle, and each Remove undoes one Add.
	bool bFound = false;
	const auto IsFirstMatch = [&](const FDelegateBinding& Binding)
	{ return Binding.Handle == Handle && !std::exchange(bFound, true); };
	return Listeners && Listeners->RemoveWhere(IsFirstMatch) > 0;
}

int32 FMulticastDelegateBase::RemoveAll(const void* Object)
{
	return Listeners
		? Listeners->RemoveWhere([Object](const FDelegateBinding& Binding) { return Binding.HasObject(Object); })
		: 0;
}

void FMulticastDelegateBase::Clear()
{
	if (FListeners* Old = std::exchange(Listeners, nullptr))
	{
		Old->Abandon();
	}
}

FDelegateHandle FMulticastDelegateBase::AddBinding(FDelegateBinding* Binding)
{
	if (!Listeners)
	{
		Listeners = new FListeners;
	}
	const FDelegateHandle Handle = Binding->Handle;
	Listeners->Add(Binding);
	return Handle;
}

FDelegateHandle FMulticastDelegateBase::AddDelegate(FDelegateBase& Delegate)
{
	return Delegate.Binding ? AddBinding(std::exchange(Delegate.Binding, nullptr)) : FDelegateHandle();
}

void FMulticastDelegateBase::VisitListeners(void (*Visit)(void* Context, FDelegateBinding&), void* Context) const
{
	FListeners& List = *Listeners;
	const FListeners::FUse Use(List);
	for (int32 Index = 0, NumAtStart = List.Bindings.Num(); Index < NumAtStart; ++Index)
	{
		if (FDelegateBinding* Binding = List.Bindings[Index])
		{
			Visit(Context, *Binding);
		}
	}
}
