#pragma once

#include "Delegates/Delegate.h"
#include "Misc/ScopeLock.h"

template <class Signature>
class TTSMulticastDelegate;

/**
 * A multicast delegate that any thread may use. It is locked during a broadcast, so once Remove returns, the listener
 * is not running on another thread. A listener must not destroy the delegate.
 */
template <class Ret, class... Params>
class TTSMulticastDelegate<Ret(Params...)> : TMulticastDelegate<Ret(Params...)>
{
	using FUnlocked = TMulticastDelegate<Ret(Params...)>;

public:
	using FDelegate = TDelegate<void(Params...)>;

	FDelegateHandle Add(FDelegate Delegate)
	{
		const FScopeLock Lock(&Guard);
		return this->AddDelegate(Delegate);
	}
	ZC_DELEGATE_BINDERS(FDelegateHandle, Add, AddLocked)

	[[nodiscard]] bool IsBound() const
	{
		const FScopeLock Lock(&Guard);
		return FUnlocked::IsBound();
	}
	[[nodiscard]] bool IsBoundToObject(const void* Object) const
	{
		const FScopeLock Lock(&Guard);
		return FUnlocked::IsBoundToObject(Object);
	}
	bool Remove(FDelegateHandle Handle)
	{
		const FScopeLock Lock(&Guard);
		return FUnlocked::Remove(Handle);
	}
	int32 RemoveAll(const void* Object)
	{
		const FScopeLock Lock(&Guard);
		return FUnlocked::RemoveAll(Object);
	}
	void Clear()
	{
		const FScopeLock Lock(&Guard);
		FUnlocked::Clear();
	}
	void Broadcast(Params... Args) const
	{
		const FScopeLock Lock(&Guard);
		FUnlocked::Broadcast(static_cast<Params&&>(Args)...);
	}

private:
	FDelegateHandle AddLocked(ZConstruct::Detail::FDelegateBinding* Binding)
	{
		const FScopeLock Lock(&Guard);
		return this->AddBinding(Binding);
	}

	mutable FCriticalSection Guard;
};

using FTSSimpleMulticastDelegate = TTSMulticastDelegate<void()>;

#define ZC_DECLARE_TS_DELEGATE(Name, ...) ZC_DECLARE_DELEGATE(Name, TTSMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_TS_MULTICAST_DELEGATE(Name) ZC_DECLARE_TS_DELEGATE(Name, )
#define DECLARE_TS_MULTICAST_DELEGATE_OneParam ZC_DECLARE_TS_DELEGATE
#define DECLARE_TS_MULTICAST_DELEGATE_TwoParams ZC_DECLARE_TS_DELEGATE
#define DECLARE_TS_MULTICAST_DELEGATE_ThreeParams ZC_DECLARE_TS_DELEGATE
#define DECLARE_TS_MULTICAST_DELEGATE_FourParams ZC_DECLARE_TS_DELEGATE
#define DECLARE_TS_MULTICAST_DELEGATE_FiveParams ZC_DECLARE_TS_DELEGATE
#define DECLARE_TS_MULTICAST_DELEGATE_SixParams ZC_DECLARE_TS_DELEGATE
#define DECLARE_TS_MULTICAST_DELEGATE_SevenParams ZC_DECLARE_TS_DELEGATE
#define DECLARE_TS_MULTICAST_DELEGATE_EightParams ZC_DECLARE_TS_DELEGATE
#define DECLARE_TS_MULTICAST_DELEGATE_NineParams ZC_DECLARE_TS_DELEGATE
