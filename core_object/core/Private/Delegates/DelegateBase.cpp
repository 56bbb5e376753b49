#include "Delegates/DelegateBase.h"

#include "LiveBindings.h"

#include <atomic>
#include <utility>

FDelegateHandle::FDelegateHandle(EGenerateNewHandleType)
{
	static std::atomic<uint64> NextId = 1;
	Id = NextId.fetch_add(1, std::memory_order_relaxed);
}

namespace ZConstruct::Detail
{
FDelegateBinding::FDelegateBinding(FErasedCall InCall, const void* InObject)
	: Handle(FDelegateHandle::GenerateNewHandle)
	, ErasedCall(InCall)
	, Object(InObject)
{
	CountBinding(reinterpret_cast<const void*>(ErasedCall), 1);
}

FDelegateBinding::FDelegateBinding(const FDelegateBinding& Other)
	: Handle(Other.Handle)
	, ErasedCall(Other.ErasedCall)
	, Object(Other.Object)
{
	CountBinding(reinterpret_cast<const void*>(ErasedCall), 1);
}

FDelegateBinding::~FDelegateBinding()
{
	CountBinding(reinterpret_cast<const void*>(ErasedCall), -1);
}

bool FDelegateBinding::HasObject(const void* Address) const
{
	return Address && (Address == Object || Address == GetUObject());
}

void FDelegateBinding::Release()
{
	if (__atomic_sub_fetch(&NumRefs, 1, __ATOMIC_ACQ_REL) == 0)
	{
		delete this;
	}
}
}

FDelegateBase::FCallScope::FCallScope(const FDelegateBase& Delegate)
	: Binding(Delegate.Binding)
{
	checkf(Delegate.IsBound(),
		TEXT("Executed a delegate that is unbound or whose object is gone. Test IsBound(), or use ExecuteIfBound"));
	Binding->AddRef();
}

FDelegateBase::FDelegateBase(const FDelegateBase& Other)
	: Binding(Other.Binding ? Other.Binding->Clone() : nullptr)
{
}

FDelegateBase::FDelegateBase(FDelegateBase&& Other) noexcept
	: Binding(std::exchange(Other.Binding, nullptr))
{
}

FDelegateBase& FDelegateBase::operator=(const FDelegateBase& Other)
{
	if (this != &Other)
	{
		*this = FDelegateBase(Other);
	}
	return *this;
}

FDelegateBase& FDelegateBase::operator=(FDelegateBase&& Other) noexcept
{
	SetBinding(std::exchange(Other.Binding, nullptr));
	return *this;
}

FDelegateBase::~FDelegateBase()
{
	Unbind();
}

bool FDelegateBase::IsBoundToObject(const void* Object) const
{
	return IsBound() && Binding->HasObject(Object);
}

void FDelegateBase::SetBinding(ZConstruct::Detail::FDelegateBinding* NewBinding)
{
	if (ZConstruct::Detail::FDelegateBinding* Old = std::exchange(Binding, NewBinding))
	{
		Old->Release();
	}
}
