# Model-written; not reviewed by a clinician.
name: Laxative abuse
synonyms: [Factitious diarrhea, Surreptitious laxative use, Laxative misuse]
icd10cm: F55.2
urgency: routine
department: gastroenterology
implies: purging
summary: >-
  A young or middle-aged woman, often a health care worker or preoccupied with her weight, has chronic, frequent watery
  diarrhea that continues at night, with cramps, weakness and lightheadedness and many unrevealing workups. There is
  dehydration with hypokalemia and metabolic alkalosis. Stool has no blood or pathogens. Colonoscopy shows dark brown
  mucosa with pigment-laden macrophages.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.88
course: [months]
findings:
  chronic_diarrhoea: 0.9
  watery_diarrhoea: 0.85
  nocturnal_diarrhoea: 0.35
  laxative: 0.5
  colicky_pain: 0.5
  weight_loss: 0.5
  dehydration: 0.42
  muscle_weakness: 0.3
  dizziness: 0.3
  healthcare_worker: 0.35
  fear_of_weight_gain: 0.3
  repeated_negative_workups: 0.3
  hypokalaemia: 0.68
  metabolic_alkalosis: 0.38
  melanosis_coli: 0.55
  fever: 0.01
  bloody_diarrhoea: 0.01
settled_by: [Stool laxative screen and electrolytes, Colonoscopy]
treatments: [psychotherapy, supportive]
