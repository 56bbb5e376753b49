#pragma once

#include "Delegates/DelegateBinding.h"

/** The members of TDelegate that do not depend on its signature. All-zero bytes are an unbound delegate. */
class FDelegateBase
{
public:
	/** False if nothing is bound, or if the bound object has died. */
	[[nodiscard]] bool IsBound() const { return Binding && Binding->IsAlive(); }
	[[nodiscard]] CORE_API bool IsBoundToObject(const void* Object) const;
	[[nodiscard]] UObject* GetUObject() const { return Binding ? Binding->GetUObject() : nullptr; }
	[[nodiscard]] FDelegateHandle GetHandle() const { return Binding ? Binding->Handle : FDelegateHandle(); }
	void Unbind() { SetBinding(nullptr); }

protected:
	friend class FMulticastDelegateBase;

	/** Keeps a binding for the length of a call, which may unbind or destroy the delegate. */
	class FCallScope
	{
	public:
		CORE_API explicit FCallScope(const FDelegateBase& Delegate);
		~FCallScope() { Binding->Release(); }
		UE_NONCOPYABLE(FCallScope)

		ZConstruct::Detail::FDelegateBinding* const Binding;
	};

	constexpr FDelegateBase() = default;
	CORE_API FDelegateBase(const FDelegateBase& Other);
	CORE_API FDelegateBase(FDelegateBase&& Other) noexcept;
	CORE_API FDelegateBase& operator=(const FDelegateBase& Other);
	CORE_API FDelegateBase& operator=(FDelegateBase&& Other) noexcept;
	CORE_API ~FDelegateBase();

	CORE_API void SetBinding(ZConstruct::Detail::FDelegateBinding* NewBinding);

private:
	ZConstruct::Detail::FDelegateBinding* Binding = nullptr;
};

/** The members of TMulticastDelegate that do not depend on its signature. All-zero bytes have no listeners. */
class FMulticastDelegateBase
{
public:
	/** Whether any listener would be called. */
	[[nodiscard]] CORE_API bool IsBound() const;
	[[nodiscard]] CORE_API bool IsBoundToObject(const void* Object) const;

	/** Returns whether the listener was there. */
	CORE_API bool Remove(FDelegateHandle Handle);

	/** Removes every listener that was bound with the object, and returns how many there were. */
	CORE_API int32 RemoveAll(const void* Object);
	CORE_API void Clear();

protected:
	constexpr FMulticastDelegateBase() = default;
	CORE_API FMulticastDelegateBase(const FMulticastDelegateBase& Other);
	CORE_API FMulticastDelegateBase(FMulticastDelegateBase&& Other) noexcept;
	CORE_API FMulticastDelegateBase& operator=(const FMulticastDelegateBase& Other);
	CORE_API FMulticastDelegateBase& operator=(FMulticastDelegateBase&& Other) noexcept;
	CORE_API ~FMulticastDelegateBase();

	CORE_API FDelegateHandle AddBinding(ZConstruct::Detail::FDelegateBinding* Binding);

	/** Takes the delegate's binding, if it has one. */
	CORE_API FDelegateHandle AddDelegate(FDelegateBase& Delegate);

	template <class Visitor>
	void ForEachListener(Visitor Visit) const
	{
		if (Listeners)
		{
			VisitListeners([](void* Context, ZConstruct::Detail::FDelegateBinding& Binding)
				{ (*static_cast<Visitor*>(Context))(Binding); }, &Visit);
		}
	}

private:
	class FListeners;

	CORE_API void VisitListeners(
		void (*Visit)(void* Context, ZConstruct::Detail::FDelegateBinding&), void* Context) const;

	FListeners* Listeners = nullptr;
};
