// Stops a huge file before it is sent: a proxy would refuse it with a bare page of its own.
const input = document.querySelector("[type=file]");

input.addEventListener("change", () => {
  const isHuge = input.files[0]?.size > Number(input.dataset.limit);
  input.setCustomValidity(isHuge ? input.dataset.tooLarge : "");
  input.reportValidity();
});
