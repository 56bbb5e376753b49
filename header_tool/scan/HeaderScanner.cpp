#include "scan/HeaderScanner.h"

#include "scan/BodyStubs.h"
#include "scan/MemberScanner.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
/** Why code at namespace scope could not name a type, or nothing. */
std::string_view FindObstacle(CXCursor Cursor)
{
	for (; clang_isDeclaration(Cursor.kind); Cursor = clang_getCursorSemanticParent(Cursor))
	{
		const CX_CXXAccessSpecifier Access = clang_getCXXAccessSpecifier(Cursor);
		if (Access == CX_CXXPrivate || Access == CX_CXXProtected)
		{
			return "it is not public";
		}
		if (clang_Cursor_isAnonymous(Cursor))
		{
			return "it is in a namespace or class without a name";
		}
		if (Cursor.kind == CXCursor_ClassTemplate || Cursor.kind == CXCursor_ClassTemplatePartialSpecialization)
		{
			return "it is inside a template";
		}
	}
	return {};
}

class FHeaderScanner
{
public:
	FHeaderScanner(
		const FParsedHeader& Parsed, FTypeScanner& InTypes, FClassInspector& InClasses, FDiagnostics& InDiagnostics)
		: File(*Parsed.Source)
		, Types(InTypes)
		, Classes(InClasses)
		, Diagnostics(InDiagnostics)
		, Members(Parsed, InTypes, InDiagnostics)
	{
		Header.Path = File.Path;
		Header.bBroken = Parsed.bBroken;
	}

	FHeader Run(const std::vector<FNode>& Outline)
	{
		ScanScope(Outline, nullptr);
		Members.ReportUnusedMarkers();
		for (size_t Index = 0; Index < UsedDelegates.size(); ++Index)
		{
			BorrowDelegate(UsedDelegates[Index]);
		}
		return std::move(Header);
	}

private:
	struct FDelegateUse
	{
		std::string CppName;
		FLocation Location;
	};

	/** Owner is null where the scope is not a reflected class. */
	void ScanScope(const std::vector<FNode>& Nodes, FRecord* Owner)
	{
		for (const FNode& Node : Nodes)
		{
			const std::optional<EMarker> Marker = Node.Marker ? std::optional(Node.Marker->Kind) : std::nullopt;
			if (Node.bRefused)
			{
				continue;
			}
			if (Marker == EMarker::Property || Marker == EMarker::Function)
			{
				ScanMember(Node, Owner);
			}
			else if (Marker == EMarker::Enum)
			{
				ScanEnum(Node);
			}
			else if (!clang_Cursor_isNull(FindDelegateSignature(Node.Cursor)))
			{
				ScanDelegate(Node);
			}
			else if (Marker || Node.Body)
			{
				ScanRecord(Node);
			}
			else
			{
				ScanScope(Node.Children, nullptr);
			}
		}
	}

	void ReadTypeDeclaration(const FNode& Node, std::string_view Prefixes, FTypeDeclaration& Type)
	{
		Members.ReadDeclaration(Node, Type);
		Type.CppName = GetQualifiedName(Node.Cursor);
		const std::string* Chosen = Type.FindMetaData("ReflectedName");
		Type.ReflectedName = Chosen ? *Chosen : StripPrefix(Type.Name, Prefixes);
		if (!Chosen && Type.ReflectedName.starts_with("DEPRECATED_"))
		{
			Type.ReflectedName.erase(0, std::string_view("DEPRECATED_").size());
		}
		if (!IsIdentifier(Type.ReflectedName))
		{
			Type.ReflectedName = Type.Name;
			if (Chosen)
			{
				Diagnostics
					.Error("specifier-value", Type.Location,
						fmt::format("'ReflectedName' needs a name, not '{}'", *Chosen))
					.Fix("use letters, digits and underscores only");
			}
		}
	}

	void CheckReachable(const FNode& Node, const FTypeDeclaration& Type)
	{
		if (const std::string_view Obstacle = FindObstacle(Node.Cursor); !Obstacle.empty())
		{
			Diagnostics
				.Error("inaccessible-type", Type.Location,
					fmt::format("'{}' cannot be reflected: {}, so generated code cannot name it", Type.Name, Obstacle))
				.Fix("move it to a named namespace, or to a public section of an ordinary class");
		}
	}

	void ScanMember(const FNode& Node, FRecord* Owner)
	{
		const bool bProperty = Node.Marker->Kind == EMarker::Property;
		if (!Owner)
		{
			Diagnostics
				.Error("unreflected-owner", File.Locate(*Node.Marker),
					fmt::format("'{}' is marked, but the type that has it is not reflected", GetName(Node.Cursor)))
				.Fix("put UCLASS() or USTRUCT() before the type, and GENERATED_BODY() inside it");
		}
		else if (std::optional<FProperty> Property = bProperty ? Members.ScanProperty(Node) : std::nullopt)
		{
			NoteDelegates(*Property);
			Owner->Properties.push_back(std::move(*Property));
		}
		else if (std::optional<FFunction> Function = bProperty ? std::nullopt : Members.ScanFunction(Node))
		{
			NoteDelegates(*Function);
			Owner->Functions.push_back(std::move(*Function));
		}
	}

	void ScanRecord(const FNode& Node)
	{
		FRecord Record;
		const FClassFacts& Facts = Classes.Inspect(Node.Cursor);
		const bool bForgotten = !Node.Marker && (Facts.bObject || !GetName(Node.Cursor).starts_with('I'));
		const EMarker Marker = Node.Marker ? Node.Marker->Kind
			: !bForgotten                  ? EMarker::Body
			: Facts.bObject                ? EMarker::Class
										   : EMarker::Struct;
		Record.Kind = Marker == EMarker::Class ? ERecordKind::Class
			: Marker == EMarker::Struct        ? ERecordKind::Struct
			: Marker == EMarker::Interface     ? ERecordKind::Interface
											   : ERecordKind::NativeInterface;
		ReadTypeDeclaration(Node, Marker == EMarker::Struct ? "F" : Marker == EMarker::Body ? "I" : "UA", Record);
		if (bForgotten && !Header.bBroken)
		{
			Diagnostics
				.Error("missing-marker", Record.Location,
					fmt::format("'{}' has GENERATED_BODY() but no marker", Record.Name))
				.Fix(fmt::format("put {}() before it", GetMarkerName(Marker)));
		}
		CheckReachable(Node, Record);
		if (Node.Body)
		{
			Record.Body = DescribeBody(File, *Node.Body);
		}
		else
		{
			Diagnostics
				.Error("missing-body", Record.Location,
					fmt::format("'{}' is marked, but has no GENERATED_BODY()", Record.Name))
				.Fix("add GENERATED_BODY() as its first line");
		}

		Record.Methods = Facts.Methods;
		const bool bForceInit = Marker == EMarker::Struct && Contains(File.Text, "WithNoInitConstructor");
		Record.Constructor = bForceInit ? EConstructor::Default : Facts.Constructor;
		Record.bDeclaresConstructor = Facts.bDeclaresConstructor;
		Record.bDeclaresDestructor = Facts.bDeclaresDestructor;
		Record.bPolymorphic = Facts.bPolymorphic;
		Record.bPureVirtual = clang_CXXRecord_isAbstract(Node.Cursor) != 0;
		Record.ForwardDeclaration = MakeForwardDeclaration(Node.Cursor);
		Record.bReferenceHook = Facts.bReferenceHook;
		Record.bPrivateConstructor = Facts.bPrivateConstructor;
		for (const CXCursor Base : Facts.Bases)
		{
			Record.Bases.push_back(ScanBase(Base));
		}
		ScanScope(Node.Children, &Record);
		if (!Facts.bReportsReferences && Record.Kind != ERecordKind::Interface)
		{
			WarnOfHiddenPointers(Node, Record);
		}
		Header.Records.push_back(std::move(Record));
	}

	FBase ScanBase(CXCursor Cursor)
	{
		const CXType Type = clang_getCursorType(Cursor);
		const CXSourceRange Extent = clang_getCursorExtent(Cursor);
		const unsigned Start = GetOffset(clang_getRangeStart(Extent));
		const FClassFacts& Facts = Classes.Inspect(GetDeclaration(Type));
		FBase Base;
		Base.CppName = Types.GetRecordName(Type);
		Base.Location = File.Locate(Start, std::max(GetOffset(clang_getRangeEnd(Extent)), Start) - Start);
		Base.bPublic = clang_getCXXAccessSpecifier(Cursor) == CX_CXXPublic;
		Base.bVirtual = clang_isVirtualBase(Cursor) != 0;
		Base.bPolymorphic = Facts.bPolymorphic;
		Base.bObject = Facts.bObject;
		Base.bPrivateConstructor = Facts.bPrivateConstructor;
		Base.HeldObject = Facts.bObject || Facts.bNativeInterface ? "" : Classes.FindHeldObject(Type);
		return Base;
	}

	void WarnOfHiddenPointers(const FNode& Class, const FRecord& Record)
	{
		for (const FNode& Node : Class.Children)
		{
			const bool bStatic = Node.Cursor.kind == CXCursor_VarDecl;
			if (Node.Marker || Node.bRefused
				|| (!bStatic && Node.Cursor.kind != CXCursor_FieldDecl
					&& !clang_Cursor_isAnonymousRecordDecl(Node.Cursor)))
			{
				continue;
			}
			const CXType Type = clang_getCursorType(Node.Cursor);
			const std::string Held = Classes.FindHeldObject(Type);
			if (Held.empty())
			{
				continue;
			}
			FRefusal Refusal;
			const bool bCanBeMarked = !bStatic && Record.Kind != ERecordKind::NativeInterface
				&& (clang_getCanonicalType(Type).kind == CXType_ConstantArray || Types.Scan(Type, Refusal));
			const std::string Name = IsRecord(Node.Cursor) ? "(unnamed)" : GetName(Node.Cursor);
			Diagnostics
				.Warning("untracked-pointer", File.Locate(Node.Offset, Name.size()),
					fmt::format("'{}::{}' is hidden from the garbage collector and may dangle", Record.Name, Name))
				.Fix(fmt::format("{} to keep it alive, or use TWeakObjectPtr<{}> to observe it",
					bCanBeMarked ? "add UPROPERTY()" : "use TStrongObjectPtr", Held))
				.Fix("if something else keeps it alive, say so with // zht: allow(untracked-pointer)");
		}
	}

	void ScanEnum(const FNode& Marked)
	{
		const bool bNamespaced = Marked.Cursor.kind == CXCursor_Namespace;
		const auto Inner = std::find_if(Marked.Children.begin(), Marked.Children.end(),
			[](const FNode& Child) { return Child.Cursor.kind == CXCursor_EnumDecl; });
		if (bNamespaced && (Inner == Marked.Children.end() || clang_Cursor_isAnonymous(Inner->Cursor)))
		{
			Diagnostics
				.Error("wrong-marker", File.Locate(*Marked.Marker),
					"UENUM stands before a namespace that has no named enum")
				.Fix("write namespace EName { enum Type { ... }; }");
			return;
		}
		const FNode& Node = bNamespaced ? *Inner : Marked;
		FEnum Enum;
		ReadTypeDeclaration(Marked, "", Enum);
		CheckReachable(Node, Enum);
		Enum.CppName = GetQualifiedName(Node.Cursor);
		Enum.Form = bNamespaced ? "Namespaced" : clang_EnumDecl_isScoped(Node.Cursor) ? "EnumClass" : "Regular";
		FRefusal Refusal;
		if (const std::optional<FType> Type = Types.Scan(clang_getCursorType(Node.Cursor), Refusal))
		{
			Enum.Underlying = Type->Inner[0];
			Enum.bUnsigned = Enum.Underlying.Kind >= ETypeKind::Byte;
		}
		else
		{
			Diagnostics.Error("unsupported-type", Enum.Location, Refusal.Reason).Fix(Refusal.Fix);
		}
		Enum.Values = Members.ScanEnumerators(Node, Enum.bUnsigned);
		Header.Enums.push_back(std::move(Enum));
	}

	bool ReadSignature(CXCursor Class, const FNode* Node, FDelegate& Delegate)
	{
		// Two classes may each have a delegate of one name.
		const CXCursor Scope = clang_getCursorSemanticParent(Class);
		const std::string Owner = IsRecord(Scope) ? StripPrefix(GetName(Scope), "UAFI") + '_' : "";
		Delegate.ReflectedName = fmt::format("{}{}__DelegateSignature", Owner, Delegate.ReflectedName);

		FRefusal Refusal;
		const std::optional<FType> Type = Types.Scan(clang_getCursorType(Class), Refusal);
		FFunction& Signature = Delegate.Signature;
		static_cast<FDeclaration&>(Signature) = Delegate;
		Signature.Flags.Add(Type && Type->Kind == ETypeKind::MulticastDelegate
				? "FUNC_Public|FUNC_Delegate|FUNC_MulticastDelegate"
				: "FUNC_Public|FUNC_Delegate");
		const bool bValid = Members.ScanSignature(FindDelegateSignature(Class), Node, Signature);
		if (bValid)
		{
			NoteDelegates(Signature);
		}
		return bValid;
	}

	void ScanDelegate(const FNode& Node)
	{
		FDelegate Delegate;
		ReadTypeDeclaration(Node, "F", Delegate);
		if (!ReadSignature(Node.Cursor, &Node, Delegate))
		{
			Delegate.Signature = {};
		}
		Header.Delegates.push_back(std::move(Delegate));
	}

	void NoteDelegates(const FProperty& Property)
	{
		Property.Type.ForEach(
			[&](const FType& Type)
			{
				if (Type.IsDelegate()
					&& std::none_of(UsedDelegates.begin(), UsedDelegates.end(),
						[&](const FDelegateUse& Use) { return Use.CppName == Type.Target; }))
				{
					UsedDelegates.push_back({Type.Target, Property.Location});
				}
			});
	}

	void NoteDelegates(const FFunction& Function)
	{
		Function.ForEachValue([this](const FProperty& Value) { NoteDelegates(Value); });
	}

	/** Takes a copy, since reading the signature may add to the list. */
	void BorrowDelegate(FDelegateUse Use)
	{
		if (std::any_of(Header.Delegates.begin(), Header.Delegates.end(),
				[&](const FDelegate& Own) { return Own.CppName == Use.CppName; }))
		{
			return;
		}
		FDelegate Delegate;
		Delegate.Name = Unqualified(Use.CppName);
		Delegate.ReflectedName = StripPrefix(Delegate.Name, "F");
		Delegate.CppName = std::move(Use.CppName);
		Delegate.Location = std::move(Use.Location);
		if (ReadSignature(Types.GetDelegate(Delegate.CppName), nullptr, Delegate))
		{
			Header.BorrowedDelegates.push_back(std::move(Delegate));
		}
	}

	const FSourceFile& File;
	FTypeScanner& Types;
	FClassInspector& Classes;
	FDiagnostics& Diagnostics;
	FMemberScanner Members;
	FHeader Header;
	std::vector<FDelegateUse> UsedDelegates;
};
}

FHeader ScanHeader(
	const FParsedHeader& Parsed, FTypeScanner& Types, FClassInspector& Classes, FDiagnostics& Diagnostics)
{
	FHeader Header = FHeaderScanner(Parsed, Types, Classes, Diagnostics).Run(MakeOutline(Parsed, Diagnostics));
	Header.Undeclared = Parsed.Undeclared;
	return Header;
}
}
