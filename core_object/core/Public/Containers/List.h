#pragma once

#include "Templates/UnrealTemplate.h"

/** A list that owns its nodes. A pointer to a node stays good until that node is removed. */
template <class T>
class TDoubleLinkedList
{
public:
	class TDoubleLinkedListNode
	{
	public:
		explicit TDoubleLinkedListNode(T InValue)
			: Value(MoveTemp(InValue))
		{
		}

		T& GetValue() { return Value; }
		const T& GetValue() const { return Value; }
		TDoubleLinkedListNode* GetNextNode() const { return Next; }
		TDoubleLinkedListNode* GetPrevNode() const { return Previous; }

	private:
		friend TDoubleLinkedList;

		T Value;
		TDoubleLinkedListNode* Next = nullptr;
		TDoubleLinkedListNode* Previous = nullptr;
	};

private:
	using FNode = TDoubleLinkedListNode;

	template <class ValueType>
	class TIteratorOf
	{
	public:
		explicit TIteratorOf(FNode* Start)
			: Node(Start)
		{
		}

		ValueType& operator*() const { return Node->Value; }
		ValueType* operator->() const { return &Node->Value; }
		explicit operator bool() const { return Node != nullptr; }
		bool operator==(const TIteratorOf&) const = default;
		TIteratorOf& operator++() { return Node = Node->Next, *this; }
		TIteratorOf& operator--() { return Node = Node->Previous, *this; }
		FNode* GetNode() const { return Node; }

	private:
		FNode* Node;
	};

public:
	using TIterator = TIteratorOf<T>;
	using TConstIterator = TIteratorOf<const T>;

	TDoubleLinkedList() = default;
	~TDoubleLinkedList() { Empty(); }
	UE_NONCOPYABLE(TDoubleLinkedList)

	[[nodiscard]] int32 Num() const { return Count; }
	[[nodiscard]] bool IsEmpty() const { return Count == 0; }
	FNode* GetHead() const { return Head; }
	FNode* GetTail() const { return Tail; }

	// The forms that take a node own it from then on. With no node to go before, InsertNode adds at the head.
	bool AddHead(FNode* Node) { return Link(Node, Head); }
	bool AddTail(FNode* Node) { return Link(Node, nullptr); }
	bool InsertNode(FNode* Node, FNode* Before = nullptr) { return Link(Node, Before ? Before : Head); }
	bool AddHead(const T& Item) { return AddHead(new FNode(Item)); }
	bool AddTail(const T& Item) { return AddTail(new FNode(Item)); }
	bool InsertNode(const T& Item, FNode* Before = nullptr) { return InsertNode(new FNode(Item), Before); }

	FNode* FindNode(const T& Item) const
	{
		FNode* Node = Head;
		while (Node && !(Node->Value == Item))
		{
			Node = Node->Next;
		}
		return Node;
	}
	[[nodiscard]] bool Contains(const T& Item) const { return FindNode(Item) != nullptr; }

	void RemoveNode(const T& Item) { RemoveNode(FindNode(Item)); }
	void RemoveNode(FNode* Node, bool bDeleteNode = true)
	{
		if (Node)
		{
			(Node->Previous ? Node->Previous->Next : Head) = Node->Next;
			(Node->Next ? Node->Next->Previous : Tail) = Node->Previous;
			Node->Next = Node->Previous = nullptr;
			--Count;
			delete (bDeleteNode ? Node : nullptr);
		}
	}
	void Empty()
	{
		while (Head)
		{
			RemoveNode(Head);
		}
	}

	TIterator begin() { return TIterator(Head); }
	TIterator end() { return TIterator(nullptr); }
	TConstIterator begin() const { return TConstIterator(Head); }
	TConstIterator end() const { return TConstIterator(nullptr); }

private:
	bool Link(FNode* Node, FNode* Next)
	{
		if (Node)
		{
			Node->Next = Next;
			Node->Previous = Next ? Next->Previous : Tail;
			(Node->Previous ? Node->Previous->Next : Head) = Node;
			(Next ? Next->Previous : Tail) = Node;
			++Count;
		}
		return Node != nullptr;
	}

	FNode* Head = nullptr;
	FNode* Tail = nullptr;
	int32 Count = 0;
};
