#pragma once

// Declares a delegate type that can be a UPROPERTY. Parameters come as pairs of type and name:
//   DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnWorn, int32, Remaining);
// Z_Signature is never defined: zht reads the parameters' names and types from it.

#define ZC_DYNAMIC_DELEGATE(Base, Name, Return, ...) \
	class Name : public Base<Return(__VA_ARGS__)> \
	{ \
	public: \
		using Base<Return(__VA_ARGS__)>::Base; \
		static Return Z_Signature(__VA_ARGS__); \
	};

#define DECLARE_DYNAMIC_DELEGATE(Name) ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void)
#define DECLARE_DYNAMIC_DELEGATE_OneParam(Name, T1, N1) ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1)
#define DECLARE_DYNAMIC_DELEGATE_TwoParams(Name, T1, N1, T2, N2) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1, T2 N2)
#define DECLARE_DYNAMIC_DELEGATE_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1, T2 N2, T3 N3)
#define DECLARE_DYNAMIC_DELEGATE_FourParams(Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4)
#define DECLARE_DYNAMIC_DELEGATE_FiveParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5)
#define DECLARE_DYNAMIC_DELEGATE_SixParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6)
#define DECLARE_DYNAMIC_DELEGATE_SevenParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7)
#define DECLARE_DYNAMIC_DELEGATE_EightParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8)
#define DECLARE_DYNAMIC_DELEGATE_NineParams( \
	Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8, T9 N9)

#define DECLARE_DYNAMIC_DELEGATE_RetVal(Return, Name) ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(Return, Name, T1, N1) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_TwoParams(Return, Name, T1, N1, T2, N2) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1, T2 N2)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_ThreeParams(Return, Name, T1, N1, T2, N2, T3, N3) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1, T2 N2, T3 N3)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FourParams(Return, Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1, T2 N2, T3 N3, T4 N4)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FiveParams(Return, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_SixParams(Return, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_SevenParams( \
	Return, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_EightParams( \
	Return, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_NineParams( \
	Return, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9) \
	ZC_DYNAMIC_DELEGATE(TDynamicDelegate, Name, Return, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8, T9 N9)

#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, T1, N1) \
	ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void, T1 N1)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, T1, N1, T2, N2) \
	ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void, T1 N1, T2 N2)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
	ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void, T1 N1, T2 N2, T3 N3)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_SixParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6) \
	ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_SevenParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7) \
	ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_EightParams( \
	Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8) \
	ZC_DYNAMIC_DELEGATE(TDynamicMulticastDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_NineParams( \
	Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9) \
	ZC_DYNAMIC_DELEGATE( \
		TDynamicMulticastDelegate, Name, void, T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8, T9 N9)

// A sparse delegate is an ordinary multicast one here, so the class and the member that hold it do not matter.
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE(Name, Class, Member) DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_OneParam(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_TwoParams(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_ThreeParams(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_FourParams(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_FiveParams(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_SixParams(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_SixParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_SevenParams(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_SevenParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_EightParams(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_EightParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_NineParams(Name, Class, Member, ...) \
	DECLARE_DYNAMIC_MULTICAST_DELEGATE_NineParams(Name, __VA_ARGS__)
