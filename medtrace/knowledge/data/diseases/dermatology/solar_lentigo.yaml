# Model-written; not reviewed by a clinician.
name: Solar lentigo
synonyms: [Actinic lentigo, Senile lentigo, Solar lentigines]
icd10cm: L81.4
urgency: routine
department: dermatology
summary: >-
  An older, fair-skinned adult with years of sun exposure has several flat, evenly tan or brown, well-demarcated spots
  on the face, the backs of the hands, the forearms and the shoulders. They cause no symptoms, change little and do not
  fade in winter.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.1, middle: 0.7, old: 1}
female_share: 0.58
course: [months, years]
findings:
  pigmented_lesion: 0.9
  macules: 0.9
  uniform_pigmented_lesion: 0.7
  hyperpigmentation: 0.7
  well_demarcated_lesion: 0.6
  sun_exposure: 0.7
  sun_exposed_distribution: 0.75
  fair_skin: 0.55
  face_lesion_site: 0.5
  hand_rash: 0.25
  changing_skin_lesion: 0.08
  irregular_pigmented_lesion: 0.05
  itching: 0.02
  bleeding_skin_lesion: 0.01
  atypical_melanocytes: 0.01
settled_by: [Dermoscopy]
treatments: [observation, lifestyle]
