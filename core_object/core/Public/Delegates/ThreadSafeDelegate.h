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

	// Each lock is a temporary, which lasts until the call after its comma has returned.
	FDelegateHandle Add(FDelegate Delegate) { return void(Lock()), this->AddDelegate(Delegate); }
	ZC_DELEGATE_BINDERS(FDelegateHandle, Add, AddLocked)

	[[nodiscard]] bool IsBound() const { return void(Lock()), FUnlocked::IsBound(); }
	[[nodiscard]] bool IsBoundToObject(const void* Object) const
	{
		return void(Lock()), FUnlocked::IsBoundToObject(Object);
	}
	bool Remove(FDelegateHandle Handle) { return void(Lock()), FUnlocked::Remove(Handle); }
	int32 RemoveAll(const void* Object) { return void(Lock()), FUnlocked::RemoveAll(Object); }
	void Clear() { void(Lock()), FUnlocked::Clear(); }
	void Broadcast(Params... Args) const { void(Lock()), FUnlocked::Broadcast(static_cast<Params&&>(Args)...); }

private:
	FScopeLock Lock() const { return FScopeLock(&Guard); }
	FDelegateHandle AddLocked(ZConstruct::Detail::FDelegateBinding* Binding)
	{
		return void(Lock()), this->AddBinding(Binding);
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
