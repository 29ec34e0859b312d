# Model-written; not reviewed by a clinician.
name: Diverticulosis
synonyms: [Diverticular bleeding, Diverticular hemorrhage, Colonic diverticulosis, Colonic diverticula, Sigmoid
  diverticula, Diverticular disease]
icd10cm: K57.31
urgency: urgent
department: gastroenterology
summary: >-
  An elderly patient with chronic constipation, often taking aspirin or an anticoagulant, suddenly passes a large amount
  of bright red or maroon blood per rectum without pain. There may be lightheadedness and tachycardia, but no fever,
  tenderness or weight loss. Bleeding usually stops by itself. Colonoscopy shows multiple outpouchings of the colonic
  wall.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.35, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  rectal_bleeding: 0.9
  painless_rectal_bleeding: 0.72
  constipation: 0.48
  low_fibre_diet: 0.25
  sudden_onset: 0.35
  dizziness: 0.3
  tachycardia: 0.35
  hypotension: 0.16
  low_haemoglobin: 0.5
  aspirin: 0.28
  nsaid: 0.18
  hypertension: 0.55
  diverticula: 0.9
  abdominal_tenderness: 0.06
  fever: 0.01
  weight_loss: 0.02
  pericolic_stranding: 0.01
settled_by: [Colonoscopy, CT angiography]
treatments: [supportive, interventional, lifestyle]
