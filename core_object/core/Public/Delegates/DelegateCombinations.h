#pragma once

// Macros that name a delegate type: `DECLARE_DELEGATE_RetVal_OneParam(bool, FCanOpen, int32)` is
// `using FCanOpen = TDelegate<bool(int32)>`. The semicolon after one is optional. Include Delegates/Delegate.h.

#define ZC_DECLARE_DELEGATE(Name, Template, Ret, ...) using Name = Template<Ret(__VA_ARGS__)>;

/** An event is a multicast delegate with a type of its own. As in Unreal, anyone may broadcast it. */
#define ZC_DECLARE_EVENT(Name, ...) \
	class Name : public TMulticastDelegate<void(__VA_ARGS__)> \
	{ \
	};

#define DECLARE_DERIVED_EVENT(Owner, BaseEvent, Name) \
	class Name : public BaseEvent \
	{ \
	};

#define DECLARE_DELEGATE(Name) ZC_DECLARE_DELEGATE(Name, TDelegate, void, )
#define DECLARE_DELEGATE_OneParam(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)
#define DECLARE_DELEGATE_TwoParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)
#define DECLARE_DELEGATE_ThreeParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)
#define DECLARE_DELEGATE_FourParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)
#define DECLARE_DELEGATE_FiveParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)
#define DECLARE_DELEGATE_SixParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)
#define DECLARE_DELEGATE_SevenParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)
#define DECLARE_DELEGATE_EightParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)
#define DECLARE_DELEGATE_NineParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, void, __VA_ARGS__)

#define DECLARE_DELEGATE_RetVal(Ret, Name) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, )
#define DECLARE_DELEGATE_RetVal_OneParam(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)
#define DECLARE_DELEGATE_RetVal_TwoParams(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)
#define DECLARE_DELEGATE_RetVal_ThreeParams(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)
#define DECLARE_DELEGATE_RetVal_FourParams(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)
#define DECLARE_DELEGATE_RetVal_FiveParams(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)
#define DECLARE_DELEGATE_RetVal_SixParams(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)
#define DECLARE_DELEGATE_RetVal_SevenParams(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)
#define DECLARE_DELEGATE_RetVal_EightParams(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)
#define DECLARE_DELEGATE_RetVal_NineParams(Ret, Name, ...) ZC_DECLARE_DELEGATE(Name, TDelegate, Ret, __VA_ARGS__)

#define DECLARE_MULTICAST_DELEGATE(Name) ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, )
#define DECLARE_MULTICAST_DELEGATE_OneParam(Name, ...) ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_MULTICAST_DELEGATE_TwoParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_MULTICAST_DELEGATE_ThreeParams(Name, ...) \
	ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_MULTICAST_DELEGATE_FourParams(Name, ...) \
	ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_MULTICAST_DELEGATE_FiveParams(Name, ...) \
	ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_MULTICAST_DELEGATE_SixParams(Name, ...) ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_MULTICAST_DELEGATE_SevenParams(Name, ...) \
	ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_MULTICAST_DELEGATE_EightParams(Name, ...) \
	ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)
#define DECLARE_MULTICAST_DELEGATE_NineParams(Name, ...) \
	ZC_DECLARE_DELEGATE(Name, TMulticastDelegate, void, __VA_ARGS__)

#define DECLARE_EVENT(Owner, Name) ZC_DECLARE_EVENT(Name, )
#define DECLARE_EVENT_OneParam(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
#define DECLARE_EVENT_TwoParams(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
#define DECLARE_EVENT_ThreeParams(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
#define DECLARE_EVENT_FourParams(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
#define DECLARE_EVENT_FiveParams(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
#define DECLARE_EVENT_SixParams(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
#define DECLARE_EVENT_SevenParams(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
#define DECLARE_EVENT_EightParams(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
#define DECLARE_EVENT_NineParams(Owner, Name, ...) ZC_DECLARE_EVENT(Name, __VA_ARGS__)
